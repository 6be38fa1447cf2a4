#include "pack/pack_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <unordered_set>

#include "base/message.h"
#include "io/variants/frames.h"
#include "logic/catalogue.h"
#include "quadrille/error.h"
#include "quadrille/read.h"
#include "sudoku/validate.h"

namespace quadrille::pack {
namespace {

// It parses any depth safely, but copies and prints by recursion. So nothing here copies or prints a part that was read
// unless that part is a plain value.
using Json = nlohmann::json;

constexpr std::uint64_t highest_number = 9'999'999;

std::string header_of(const Pack& pack) {
    std::string text;
    const auto add = [&](std::string_view key, const Json& value) {
        text += fmt::format("  \"{}\": {},\n", key, value.dump());
    };
    const auto needs_version_2 = [](const Entry& entry) {
        return !entry.marks.empty() || entry.as_puzzle().is_variant() ||
               (entry.grading && entry.grading->scale != Scale::explainer);
    };
    add("version", std::ranges::any_of(pack.entries, needs_version_2) ? 2 : 1);
    for (const auto& [name, title] : fields_of(pack.titles)) {
        if (!title.empty()) add(name, title);
    }
    add("seed", pack.seed ? Json(*pack.seed) : Json());
    add("options", pack.settings);
    add("box", pack.geometry.box_name());
    if (pack.symbols != Symbols::usual(pack.geometry)) add("symbols", pack.symbols.alphabet());
    return text;
}

/// Nothing if the key is absent or null.
const Json* member(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

std::string text_at(const Json& object, const char* key, const char* fallback = nullptr) {
    const Json* value = member(object, key);
    if (value == nullptr && fallback != nullptr) return fallback;
    if (value == nullptr || !value->is_string()) throw Error(fmt::format("\"{}\" must be a string", key));
    return value->get<std::string>();
}

double number_in(const Json* value, std::string_view key, std::uint64_t highest) {
    if (value == nullptr || !value->is_number() || value->get<double>() < 0 ||
        value->get<double>() > static_cast<double>(highest)) {
        throw Error(fmt::format("\"{}\" must be a number from 0 to {}", key, highest));
    }
    return value->get<double>();
}

std::uint64_t whole_number_in(const Json* value, std::string_view key, std::uint64_t highest) {
    const double number = number_in(value, key, highest);
    if (number != std::floor(number)) throw Error(fmt::format("\"{}\" must be a whole number", key));
    return static_cast<std::uint64_t>(number);
}

Rating rating_at(const Json& object, const char* key) {
    constexpr int highest_rating = 99;
    return {static_cast<int>(std::lround(10 * number_in(member(object, key), key, highest_rating)))};
}

/// The members of an object that may be absent.
const Json& object_at(const Json& object, const char* key) {
    static const Json none = Json::object();
    const Json* value = member(object, key);
    if (value != nullptr && !value->is_object()) throw Error(fmt::format("\"{}\" must be an object", key));
    return value != nullptr ? *value : none;
}

Grading stored_grading(const Json& result, const Puzzle& puzzle) {
    Grading grading;
    grading.is_variant = puzzle.is_variant();
    grading.scale = parse_scale(text_at(result, "scale", "explainer"));
    grading.reached.reshape(puzzle.geometry());
    grading.rating = rating_at(result, "rating");
    grading.ep = result.contains("ep") ? rating_at(result, "ep") : grading.rating;
    grading.ed = result.contains("ed") ? rating_at(result, "ed") : grading.rating;
    grading.effort = number_in(member(result, "effort"), "effort", highest_number);
    if (member(result, "hardest") != nullptr) grading.hardest = parse_technique(text_at(result, "hardest"));
    for (const auto& [id, count] : object_at(result, "techniques").items()) {
        grading.techniques.push_back(
            {parse_technique(id), static_cast<int>(whole_number_in(&count, id, highest_number))});
    }
    std::ranges::sort(grading.techniques, {},
                      [&](TechniqueCount used) { return logic::rank_of(used.technique, grading.scale); });
    const std::string grade(name_of(grading.grade()));
    if (text_at(result, "grade", grade.c_str()) != grade) {
        throw Error(
            fmt::format("a rating of {} is {}, but \"grade\" says otherwise", to_string(grading.rating), grade));
    }
    return grading;
}

Puzzle stored_puzzle(const Json& result, const char* key, const Pack& pack) {
    try {
        const std::string symbols(pack.symbols.alphabet().substr(0, pack.geometry.side()));
        const std::string text = text_at(result, key);
        Puzzle puzzle = pack.geometry.is_plain()
                            ? parse_record(text, {.geometry = pack.geometry, .symbols = symbols}).puzzle
                            : io::read_in_frame(text, "", pack.geometry, {.symbols = symbols});
        if (puzzle.geometry() != pack.geometry) throw InputError("", 0, "it has another shape than the pack");
        return puzzle;
    } catch (const InputError& error) {
        throw Error(fmt::format("\"{}\" cannot be read: {}", key, error.cause()));
    }
}

/// The boxes do not tell the frame of a jigsaw or a samurai, but each of its puzzles does.
Geometry stored_geometry(const Json& document) {
    const std::string box = text_at(document, "box");
    const Json& results = document["puzzles"];
    const Json* first = results.is_array() && !results.empty() ? member(results[0], "puzzle") : nullptr;
    if (first == nullptr || !first->is_string() || !first->get<std::string>().starts_with('{'))
        return Geometry::parse_box(box);
    const Geometry geometry = parse_record(first->get<std::string>()).puzzle.geometry();
    if (geometry.box_name() != box) throw Error("\"box\" is not that of the first puzzle");
    return geometry;
}

/// What a document holds and a Pack does not, each thing once.
using Losses = std::set<std::string>;

void find_unknown_keys(const Json& object, std::initializer_list<std::string_view> known, std::string_view owner,
                       Losses& losses) {
    for (const auto& item : object.items()) {
        if (std::ranges::count(known, item.key()) > 0) continue;
        losses.insert(fmt::format("the key {} of {} is unknown", base::quoted(item.key()), owner));
    }
}

Entry stored_entry(const Json& result, const Pack& pack, int version, Losses& losses) {
    if (!result.is_object()) throw Error("it must be an object");
    find_unknown_keys(result,
                      {"number", "id", "puzzle", "box", "status", "solution", "rating", "ep", "ed", "grade", "effort",
                       "hardest", "techniques", "scale"},
                      "a puzzle", losses);
    const Puzzle puzzle = stored_puzzle(result, "puzzle", pack);
    const bool keeps_marks = version >= 2 || puzzle.is_variant();
    if (!puzzle.marks.empty() && !keeps_marks)
        losses.insert("a puzzle has pencil marks, and a pack keeps only the givens");
    const Json* number = member(result, "number");
    const std::uint64_t next = pack.entries.empty() ? 1 : pack.entries.back().number + 1;
    Entry entry{.number = number != nullptr ? whole_number_in(number, "number", highest_number) : next,
                .id = text_at(result, "id", ""),
                .puzzle = puzzle.givens,
                .solution = Grid(pack.geometry),
                .rules = puzzle.rules};
    if (keeps_marks) entry.marks = puzzle.marks;
    if (member(result, "solution") != nullptr) {
        entry.solution = stored_puzzle(result, "solution", pack).givens;
        if (!is_solution(entry.as_puzzle(), entry.solution)) throw Error("\"solution\" does not solve \"puzzle\"");
    }
    if (member(result, "rating") != nullptr) entry.grading = stored_grading(result, puzzle);
    return entry;
}

void read_entries(const Json& results, int version, Pack& pack, Losses& losses) {
    if (!results.is_array() || results.empty()) throw Error("\"puzzles\" must be a list of at least one puzzle");
    check_count(results.size());
    std::unordered_set<std::uint64_t> numbers;
    for (const Json& result : results) {
        try {
            Entry entry = stored_entry(result, pack, version, losses);
            if (!numbers.insert(entry.number).second)
                throw Error(fmt::format("the number {} is used twice", entry.number));
            pack.entries.push_back(std::move(entry));
        } catch (const Error& error) {
            throw Error(fmt::format("item {} of \"puzzles\": {}", pack.entries.size() + 1, error.what()));
        }
    }
}

Pack stored_pack(const Json& document, Losses& losses) {
    find_unknown_keys(document,
                      {"version", "title", "subtitle", "author", "seed", "options", "box", "symbols", "puzzles"},
                      "the pack", losses);
    Pack pack;
    pack.titles = {text_at(document, "title", pack.titles.title.c_str()), text_at(document, "subtitle", ""),
                   text_at(document, "author", "")};
    check_titles(pack.titles);
    if (const Json* seed = member(document, "seed")) pack.seed = whole_number_in(seed, "seed", seed_limit - 1);
    for (const auto& [name, value] : object_at(document, "options").items()) {
        if (value.is_primitive()) pack.settings[name] = value.is_string() ? value.get<std::string>() : value.dump();
        if (!value.is_primitive()) losses.insert(fmt::format("the option {} is no plain value", base::quoted(name)));
    }
    pack.geometry = stored_geometry(document);
    check_geometry(pack.geometry);
    pack.symbols = choose_symbols(pack.geometry, text_at(document, "symbols", ""));
    read_entries(document["puzzles"], document["version"].get<int>(), pack, losses);
    return pack;
}

/// What lies between Markdown's code fences, if the text was copied with them.
std::string_view unfenced(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || !text.substr(first).starts_with("```")) return text;
    text = text.substr(0, text.find_last_not_of("` \t\r\n") + 1);
    return text.substr(std::min(text.find('\n', first), text.size()));
}

}  // namespace

results::Result result_of(const Pack& pack, const Entry& entry, const Puzzle& puzzle) {
    return {.id = entry.id,
            .symbols = pack.symbols,
            .puzzle = &puzzle,
            .solution = entry.solution.is_full() ? &entry.solution : nullptr,
            .status = Status::unique,
            .grading = entry.grading ? &*entry.grading : nullptr};
}

std::string to_json(const Pack& pack) {
    check_titles(pack.titles);
    std::string text = "{\n" + header_of(pack) + "  \"puzzles\": [";
    for (const Entry& entry : pack.entries) {
        for (const Grid* grid : {&entry.puzzle, &entry.solution}) {
            sudoku::validate_any(*grid);
            if (grid->geometry() != pack.geometry) throw Error("the grids of a pack must all have its shape");
        }
        const Puzzle puzzle = entry.as_puzzle();
        sudoku::validate_any(puzzle);
        std::string object;
        results::append_json(object, result_of(pack, entry, puzzle));
        text += fmt::format("{}\n    {{\"number\":{},{}", &entry == pack.entries.data() ? "" : ",", entry.number,
                            std::string_view(object).substr(1));
    }
    return text + "\n  ]\n}\n";
}

std::optional<Pack> from_json(std::string_view text, const std::string& file,
                              const std::function<void(std::string_view cause)>& warn) {
    // Text that is not JSON is left to the puzzle reader, which says on which line it goes wrong.
    const Json document = Json::parse(unfenced(text), nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
    if (!document.is_object() || !document.contains("version")) return std::nullopt;
    const Json& version = document["version"];
    if (version.is_number() && version.get<double>() > format_version) {
        throw InputError(file, 0,
                         fmt::format("this pack has format version {}, and this program reads up to version {}: use a "
                                     "newer Quadrille",
                                     version.dump(), format_version));
    }
    if (!document.contains("puzzles") || !document.contains("box")) return std::nullopt;
    try {
        if (version != 1 && version != format_version)
            throw Error(fmt::format("\"version\" must be 1 or {}", format_version));
        Losses losses;
        Pack pack = stored_pack(document, losses);
        if (warn) std::ranges::for_each(losses, warn);
        return pack;
    } catch (const Error& error) {
        throw InputError(file, 0, error.what());
    }
}

}  // namespace quadrille::pack
