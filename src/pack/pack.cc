#include "pack/pack.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <tuple>

#include "base/message.h"
#include "base/number.h"
#include "base/unicode.h"
#include "io/cells/conventions.h"
#include "quadrille/error.h"

namespace quadrille::pack {
namespace {

constexpr std::size_t longest_title = 200;

GradeCount parse_grade_count(const std::string& text) {
    const std::size_t equals = text.find('=');
    const auto count = equals == std::string::npos
                           ? std::nullopt
                           : base::parse_number<std::uint64_t>(boost::trim_copy(text.substr(equals + 1)));
    if (!count) {
        throw Error(fmt::format("{} in the mix is not a grade and a count, such as easy=50", base::quoted(text)));
    }
    check_count(*count);
    return {parse_grade(boost::trim_copy(text.substr(0, equals))), *count};
}

/// Neither XML nor a line of type can hold these.
bool is_control(char32_t character) {
    return character < 0x20 || (0x7f <= character && character < 0xa0) || character == 0xfffe || character == 0xffff;
}

}  // namespace

Mix parse_mix(std::string_view text) {
    std::vector<std::string> parts;
    boost::split(parts, text, [](char character) { return character == ','; });
    Mix mix;
    std::ranges::transform(parts, std::back_inserter(mix), parse_grade_count);
    check_mix(mix);
    std::erase_if(mix, [](const GradeCount& part) { return part.count == 0; });
    std::ranges::sort(mix, {}, &GradeCount::grade);
    return mix;
}

std::uint64_t total_of(const Mix& mix) {
    std::uint64_t total = 0;
    for (const GradeCount& part : mix) total += part.count;
    return total;
}

void check_count(std::uint64_t count) {
    if (count > max_puzzles) throw Error(fmt::format("a pack holds at most {}", base::counted(max_puzzles, "puzzle")));
}

void check_mix(const Mix& mix) {
    for (const GradeCount& part : mix) {
        check_count(part.count);
        if (!part.grade && mix.size() > 1) throw Error("a pack is either all graded or all ungraded");
        if (part.grade && std::ranges::count(mix, part.grade, &GradeCount::grade) > 1) {
            throw Error(fmt::format("the mix names {} twice", name_of(*part.grade)));
        }
    }
    if (total_of(mix) == 0) throw Error("a pack needs at least one puzzle");
    check_count(total_of(mix));
}

std::array<TitleField, 3> fields_of(const Titles& titles) {
    return {{{"title", titles.title}, {"subtitle", titles.subtitle}, {"author", titles.author}}};
}

void check_title(std::string_view what, const std::string& text) {
    if (what == "title" && text.find_first_not_of(' ') == std::string::npos) throw Error("the title is empty");
    const std::optional<std::u32string> characters = base::decode_utf8(text);
    if (!characters) throw Error(fmt::format("the {} is not valid UTF-8", what));
    if (characters->size() > longest_title) {
        throw Error(
            fmt::format("the {} has {} characters, and the limit is {}", what, characters->size(), longest_title));
    }
    if (const auto control = std::ranges::find_if(*characters, is_control); control != characters->end()) {
        throw Error(fmt::format("the {} has the control character U+{:04X}", what, std::uint32_t{*control}));
    }
}

void check_titles(const Titles& titles) {
    for (const auto& [name, text] : fields_of(titles)) check_title(name, text);
}

void put_in_order(std::vector<Entry>& entries) {
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
        return std::tuple(entry.grade(), entry.grading ? entry.grading->effort : 0);
    });
    std::uint64_t number = 0;
    for (Entry& entry : entries) entry.number = ++number;
}

void check_geometry(Geometry geometry) {
    if (geometry.side() > max_side) {
        throw Error(fmt::format("a pack holds grids up to {0}x{0}, not {1}x{1}", max_side, geometry.side()));
    }
}

Symbols choose_symbols(Geometry geometry, std::string_view alphabet) {
    const Symbols usual = Symbols::usual(geometry);
    if (alphabet.empty() || alphabet == usual.alphabet().substr(0, geometry.side())) return usual;
    if (std::ssize(alphabet) != geometry.side()) {
        throw Error(fmt::format("a {0}x{0} grid needs {0} symbols, not {1}", geometry.side(), base::quoted(alphabet)));
    }
    return Symbols::characters(alphabet);
}

Symbols parse_symbols(Geometry geometry, const std::string& text) {
    const io::Conventions named({.geometry = geometry, .symbols = text});
    return choose_symbols(geometry, named.symbols ? named.symbols->alphabet() : "");
}

}  // namespace quadrille::pack
