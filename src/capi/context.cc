#include "capi/context.h"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "base/message.h"
#include "quadrille/version.h"

namespace quadrille::capi {
namespace {

using service::Option;
using Kind = service::ValueType::Kind;

bool is_setting(const Option& option) {
    return option.reach != service::Reach::command_line && option.reach != service::Reach::operands &&
           option.commands != "serve";
}

/// `min-rating` and its like. The ends may cross for a while, as they are set one at a time.
bool set_end_of_range(service::Values& values, std::string_view name, const std::string& value) {
    const std::string_view range = name.substr(std::min<std::size_t>(name.size(), 4));
    if ((range != "rating" && range != "clues") || (!name.starts_with("min_") && !name.starts_with("max_")))
        return false;
    service::Arguments alone("generate");
    alone.set(range, {value});
    if (value.find('-') != std::string::npos) throw Error(base::quoted(value) + " is not one end of a range");
    static_cast<void>(generate_options_of(alone));
    std::string& text = values.try_emplace(std::string(range), 1, "-").first->second.front();
    const std::size_t dash = text.find('-');
    text = name.starts_with("min_") ? value + '-' + text.substr(dash + 1) : text.substr(0, dash) + '-' + value;
    return true;
}

void set_option(service::Values& values, const std::string& name, const std::string& value) {
    const std::span<const Option> table = service::option_table();
    const auto option =
        std::ranges::find_if(table, [&](const Option& row) { return is_setting(row) && row.name == name; });
    if (option == table.end() && name != "cover_strategy" && name != "cover_to") {
        throw Error(fmt::format("there is no setting {}; the settings are the options of the command line",
                                base::quoted(name)));
    }
    if (option != table.end() && option->type.kind == Kind::flag) {
        if (value != "0" && value != "1")
            throw Error(fmt::format("`{}` takes 1 or 0, not {}", name, base::quoted(value)));
        values[name] = {};
        if (value == "0") values.erase(name);
        return;
    }
    values[name] = {name == "threads" && value == "0" ? std::to_string(base::thread_count(0)) : value};
    if (option != table.end()) check_value(*option, values[name].front());
    // Either of these stands for the whole shape.
    if (name == "size" || name == "box") values.erase(name == "size" ? "box" : "size");
}

void change_setting(quadrille_context& context, const std::string& name, const std::string& value) {
    // On a copy, so that a bad value changes nothing.
    Settings changed = context.settings;
    if (!set_end_of_range(changed.values, name, value)) {
        set_option(changed.values, name, value);
        // Only making the typed requests tells whether a word means anything.
        Settings alone;
        set_option(alone.values, name, value);
        if (name != "symbols") static_cast<void>(generate_options_of(alone.arguments_for("generate")));
        static_cast<void>(cover_settings_of(alone.arguments_for("cover")));
    }
    const service::Arguments solving = changed.arguments_for("solve");
    changed.geometry = geometry_of(solving).value_or(Geometry());
    changed.threads = threads_of(solving);
    changed.solving = solve_options_of(solving);
    changed.solution_limit = solution_limit_of(solving);
    Solver solver(changed.solving);
    context.settings = std::move(changed);
    context.grader.reset();
    context.solvers.clear();
    context.solvers.push_back(std::move(solver));
}

}  // namespace

service::Arguments Settings::arguments_for(std::string_view operation) const {
    service::Arguments arguments{std::string(operation)};
    for (const Option* option : arguments.options) {
        // These two mean something else to the other operations.
        const bool is_prefixed =
            (operation == "cover" || operation == "tile") && (option->name == "strategy" || option->name == "to");
        const auto given = values.find(is_prefixed ? "cover_" + option->name : option->name);
        // One name may be a flag of one operation and a number of another.
        if (given == values.end() || !is_setting(*option) || given->second.empty() != (option->type.kind == Kind::flag))
            continue;
        arguments.set(option->name, given->second);
    }
    return arguments;
}

void copy_text(std::string_view text, std::span<char> buffer) noexcept {
    buffer[text.copy(buffer.data(), buffer.size() - 1)] = '\0';
}

quadrille_code record_failure(quadrille_context& context, service::Spelling spelling) noexcept {
    const auto record = [&](std::string_view cause, quadrille_code code) {
        copy_text(cause, context.error);
        return code;
    };
    try {
        try {
            throw;
        } catch (const LimitReached& error) {
            return record(respelled(error.what(), spelling), QUADRILLE_LIMIT_REACHED);
        } catch (const Error& error) {
            return record(respelled(error.what(), spelling), QUADRILLE_BAD_INPUT);
        }
    } catch (const std::bad_alloc&) {
        return record("out of memory", QUADRILLE_OUT_OF_MEMORY);
    } catch (const std::exception& error) {
        return record(error.what(), QUADRILLE_INTERNAL_ERROR);
    } catch (...) {
        return record("an unknown exception was thrown", QUADRILLE_INTERNAL_ERROR);
    }
}

}  // namespace quadrille::capi

const char* quadrille_version() { return quadrille::version().data(); }

quadrille_context* quadrille_new() {
    try {
        return new quadrille_context();
    } catch (...) {
        return nullptr;
    }
}

void quadrille_free(quadrille_context* context) { delete context; }

const char* quadrille_error(const quadrille_context* context) {
    return context == nullptr ? "the context is null" : context->error.data();
}

quadrille_code quadrille_set(quadrille_context* context, const char* name, const char* value) {
    using namespace quadrille::capi;
    return guarded(context, [&](quadrille_context& self) {
        change_setting(self, quadrille::service::name_for(required(name, "name")), required(value, "value"));
    });
}

quadrille_code quadrille_reset(quadrille_context* context) {
    return quadrille::capi::guarded(context, [](quadrille_context& self) {
        self.settings = {};
        self.solvers.clear();
        self.grader.reset();
    });
}

quadrille_code quadrille_call(quadrille_context* context, const char* operation, const char* request,
                              const char** answer) {
    using namespace quadrille;
    if (answer != nullptr) *answer = R"({"error":"the call failed; see quadrille_error"})";
    const auto work = [&](quadrille_context& self) {
        capi::required(answer, "answer");
        service::Outcome outcome = service::Outcome::done;
        try {
            service::Arguments arguments =
                self.settings.arguments_for(service::find_operation(capi::required(operation, "operation")).name);
            set_from_json(arguments, capi::required(request, "request"));
            service::JsonAnswer answered = answer_as_json(arguments);
            outcome = answered.outcome;
            *answer = (self.answer = std::move(answered.json)).c_str();
        } catch (const Error& error) {
            *answer = (self.answer = service::error_json(error.what())).c_str();
            throw;
        }
        if (outcome == service::Outcome::limited) throw capi::LimitReached("a limit stopped some of the work");
        if (outcome == service::Outcome::failed) throw Error("some of the input is bad; see the answer's messages");
    };
    return capi::guarded(context, work, service::Spelling::json_field);
}
