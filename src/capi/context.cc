#include "capi/context.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <new>

#include "base/cpu.h"
#include "base/message.h"
#include "base/number.h"
#include "base/pipeline.h"
#include "quadrille/version.h"

namespace quadrille::capi {
namespace {

template <class Number>
Number number_between(std::string_view text, Number lowest, Number highest) {
    const std::optional<Number> number = base::parse_number<Number>(text);
    if (number && *number >= lowest && *number <= highest) return *number;
    throw Error(fmt::format("{} is not a number from {} to {}", base::quoted(text), lowest, highest));
}

Range<Rating>& rating_range(GenerateOptions& options) {
    return options.rating ? *options.rating : options.rating.emplace(Range<Rating>{{0}, grades().back().highest});
}

Range<int>& clue_range(GenerateOptions& options) {
    return options.clues ? *options.clues : options.clues.emplace(Range<int>{0, std::numeric_limits<int>::max()});
}

struct Setting {
    std::string_view name;
    void (*apply)(Settings& settings, std::string_view value);
};

constexpr int most_cells = Geometry::max_side * Geometry::max_side;

using Text = std::string_view;
constexpr auto known_settings = std::to_array<Setting>({
    {"size", [](Settings& to, Text value) { to.geometry = Geometry::with_side(number_between(value, 4, 36)); }},
    {"box", [](Settings& to, Text value) { to.geometry = Geometry::parse_box(value); }},
    {"threads", [](Settings& to, Text value) { to.threads = number_between(value, 0, base::most_threads); }},
    {"timeout", [](Settings& to, Text value) { to.solving.budget.seconds = number_between(value, 1e-9, 1e9); }},
    {"isa", [](Settings& to, Text value) { to.solving.isa = base::choose_isa(parse_isa(value)); }},
    {"strategy", [](Settings& to, Text value) { to.solving.strategy = value; }},
    {"first", [](Settings& to, Text value) { to.first = number_between(value, 0, 1) == 1; }},
    {"grade", [](Settings& to, Text value) { to.generating.grade = parse_grade(value); }},
    {"min-rating", [](Settings& to, Text value) { rating_range(to.generating).lowest = parse_rating(value); }},
    {"max-rating", [](Settings& to, Text value) { rating_range(to.generating).highest = parse_rating(value); }},
    {"min-clues",
     [](Settings& to, Text value) { clue_range(to.generating).lowest = number_between(value, 0, most_cells); }},
    {"max-clues",
     [](Settings& to, Text value) { clue_range(to.generating).highest = number_between(value, 0, most_cells); }},
    {"symmetry", [](Settings& to, Text value) { to.generating.symmetry = parse_symmetry(value); }},
    {"needs", [](Settings& to, Text value) { to.generating.needs = {parse_technique(value)}; }},
    {"max-technique", [](Settings& to, Text value) { to.generating.max_technique = parse_technique(value); }},
    {"cover-strategy", [](Settings& to, Text value) { to.cover_strategy = value; }},
});

void change_setting(quadrille_context& context, std::string_view name, std::string_view value) {
    const auto* const setting = std::ranges::find(known_settings, name, &Setting::name);
    if (setting == known_settings.end()) {
        throw Error(fmt::format("there is no setting {}; choose from {}", base::quoted(name),
                                base::listed(known_settings, [](const Setting& known) { return known.name; })));
    }
    // On a copy, so that a bad value changes nothing. Making the solver checks the strategy.
    Settings changed = context.settings;
    setting->apply(changed, value);
    Solver solver(changed.solving);
    context.settings = std::move(changed);
    context.solvers.clear();
    context.solvers.push_back(std::move(solver));
}

}  // namespace

void copy_text(std::string_view text, std::span<char> buffer) noexcept {
    buffer[text.copy(buffer.data(), buffer.size() - 1)] = '\0';
}

quadrille_code record_failure(quadrille_context& context) noexcept {
    const auto record = [&](const char* cause, quadrille_code code) {
        copy_text(cause, context.error);
        return code;
    };
    try {
        throw;
    } catch (const LimitReached& error) {
        return record(error.what(), QUADRILLE_LIMIT_REACHED);
    } catch (const Error& error) {
        return record(error.what(), QUADRILLE_BAD_INPUT);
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
        change_setting(self, required(name, "name"), required(value, "value"));
    });
}

quadrille_code quadrille_reset(quadrille_context* context) {
    return quadrille::capi::guarded(context, [](quadrille_context& self) {
        self.settings = {};
        self.solvers.clear();
    });
}
