#include <fmt/core.h>

#include <algorithm>

#include "service/operations.h"
#include "service/play/builtin_6x6.h"
#include "service/play/play.h"

namespace quadrille::service {
namespace {

/// Whether any puzzle of the kind, size and grade will do.
bool is_plain_order(const Arguments& arguments) {
    constexpr std::array plain{"grade", "rules", "size", "box", "solution", "timeout", "threads", "isa"};
    return arguments.has("grade") && std::ranges::all_of(arguments.values, [&](const auto& option) {
               return std::ranges::count(plain, option.first) > 0;
           });
}

JsonAnswer make_to_order(const Arguments& arguments) try {
    return answer_as_json(arguments);
} catch (const LimitReached&) {
    throw LimitReached(fmt::format("no {} puzzle of this kind was found in time; try again, or choose another grade",
                                   arguments.text("grade").value_or("")));
}

}  // namespace

JsonAnswer deal(Arguments arguments, const TakeReady& take_ready) {
    if (arguments.number("count") != 1) throw Error("this route makes one puzzle; use /api/pack for more");
    arguments.values.erase("count");
    if (!is_plain_order(arguments)) return answer_as_json(arguments);
    arguments.set("symmetry", {std::string(name_of(dealt_symmetry))});
    if (arguments.has("rules")) return make_to_order(arguments);

    const Geometry geometry = geometry_of(arguments).value_or(Geometry());
    const Grade grade = parse_grade(arguments.text("grade").value_or(""));
    std::optional<GeneratedPuzzle> made;
    if (is_built_in(geometry, grade)) {
        made = builtin_puzzle(geometry, random_seed());
    } else if (take_ready) {
        made = take_ready(geometry, grade);
    }
    if (!made) return make_to_order(arguments);
    JsonAnswer answer;
    ResultStyle(arguments, {}).append(answer.json, result_of(*made, {made->puzzle}, Symbols::usual(geometry)));
    answer.json.pop_back();
    return answer;
}

}  // namespace quadrille::service
