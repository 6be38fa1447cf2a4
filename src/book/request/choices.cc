#include "book/request/choices.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/predicate.hpp>

#include "io/chunk_reader.h"
#include "io/limits.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

/// Whether the message has, in single quotes, a part of one of the values.
bool quotes_any(std::string_view message, const std::vector<std::string>& values) {
    const std::size_t open = message.find(" '");
    if (open == std::string_view::npos && !message.starts_with('\'')) return false;
    message.remove_prefix(message.starts_with('\'') ? 1 : open + 2);
    const std::string_view word = message.substr(0, message.find('\''));
    return std::ranges::any_of(values, [&](const std::string& value) { return value.find(word) != std::string::npos; });
}

}  // namespace

Choices::Choices(const service::Arguments& request, Place place) : arguments_(request), place_(std::move(place)) {
    arguments_.values.clear();
    arguments_.inputs.clear();
}

void Choices::forget(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        arguments_.values.erase(std::string(name));
        settings_.erase(std::string(name));
    }
}

void Choices::forget_rivals_of(std::string_view name) {
    constexpr std::array<std::array<std::string_view, 2>, 5> rivals{{{"mix", "count"},
                                                                     {"mix", "grade"},
                                                                     {"size", "box"},
                                                                     {"kdp", "worksheet"},
                                                                     {"no_solutions", "solutions_per_page"}}};
    for (const auto& [one, other] : rivals) {
        if (name == one || name == other) forget({one, other});
    }
}

std::string Choices::input_for(const Setting& setting, const std::string& name) const {
    const std::string path = setting.path_to(name);
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) setting.fail(fmt::format("names {}, and there is no such file", path));
    return arguments_.environment.is_command_line ? path : io::read_text(path, io::max_document_bytes);
}

void Choices::add(const Setting& setting, const service::Option& option) {
    using Kind = service::ValueType::Kind;
    std::vector<std::string> values = setting.values;
    if (option.type.kind == Kind::flag) {
        if (!setting.flag()) return forget({option.name});
        values.clear();
    } else if (option.type.kind == Kind::puzzles) {
        for (std::string& value : values) value = input_for(setting, value);
    } else if (option.type.kind == Kind::list || option.name == "symbols") {
        values = {boost::join(values, option.name == "symbols" ? " " : ",")};
        if (option.type.kind == Kind::list) std::erase(values.front(), ' ');
        if (values.front().empty()) return forget({option.name});
    } else {
        values = {setting.text()};
        std::error_code ignored;
        if (option.type.placeholder == "FILE" ||
            (option.name == "language" && boost::iends_with(setting.text(), ".po")))
            values = {setting.path_to(setting.text())};
        if (option.name == "pattern" && std::filesystem::is_regular_file(setting.path_to(setting.text()), ignored))
            values = {input_for(setting, setting.text())};
    }
    // What is kept out of the whole book stays out of each section.
    if (option.name == "exclude") std::ranges::copy(arguments_.texts("exclude"), std::back_inserter(values));
    if (option.reach == service::Reach::operands) {
        arguments_.inputs = values;
        return;
    }
    setting.place.blame([&] { arguments_.set(option.name, values); });
    settings_[option.name] = &setting;
}

void Choices::add(const Table& table) {
    for (const Setting& setting : table.settings) {
        if (setting.type != Setting::Type::flag || setting.flag()) forget_rivals_of(setting.key);
    }
    for (const Setting& setting : table.settings) {
        const service::Option* const option = arguments_.find(setting.key == "files" ? "puzzle" : setting.key);
        if (option != nullptr) add(setting, *option);
    }
}

void Choices::add(const service::Arguments& request) {
    // A grade in place of a mix is for as many puzzles.
    if (request.has("grade") && has("mix")) {
        blame([&] { set("count", std::to_string(pack::total_of(pack::parse_mix(*arguments_.text("mix"))))); });
    }
    for (const auto& [name, values] : request.values) forget_rivals_of(name);
    for (auto [name, values] : request.values) {
        if (name == "exclude") std::ranges::copy(arguments_.texts(name), std::back_inserter(values));
        forget({name});
        arguments_.values[name] = values;
    }
    if (!request.inputs.empty()) arguments_.inputs = request.inputs;
}

void Choices::set(std::string_view name, std::string value) { arguments_.set(name, {std::move(value)}); }

const Setting* Choices::setting(std::string_view name) const {
    const auto found = settings_.find(name);
    return found == settings_.end() ? nullptr : found->second;
}

void Choices::fail(std::string_view name, std::string_view cause) const {
    if (const Setting* const key = setting(name)) key->fail(cause);
    throw Error(fmt::format("`{}` {}", name, cause));
}

void Choices::blame(const std::function<void()>& work) const {
    try {
        work();
    } catch (const InputError&) {
        throw;
    } catch (const Error& error) {
        const std::string_view message = error.what();
        for (const auto& [name, key] : settings_) {
            if (message.find(fmt::format("`{}`", name)) != std::string_view::npos) key->place.fail(message);
        }
        for (const auto& [name, key] : settings_) {
            const bool is_free_text = arguments_.find(name)->type.placeholder == "TEXT" && name != "symbols";
            if (!is_free_text && quotes_any(message, key->values)) key->place.fail(message);
        }
        place_.fail(message);
    }
}

}  // namespace quadrille::book
