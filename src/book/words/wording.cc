#include "book/words/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/join.hpp>
#include <cctype>
#include <set>

#include "variants/decorations.h"

namespace quadrille::book {
namespace {

/// Puzzles that one paragraph of rules is true of.
struct KindRules {
    std::string name;
    /// A sentence about a clue that a puzzle lacks does no harm, but one about a rule that cannot be seen does.
    std::set<std::string> unseen_rules{};
    std::vector<std::string> sentences{};
    std::vector<std::string> numbers{};
};

void add_rules(const Catalogue& words, const Entry& entry, std::vector<KindRules>& kinds) {
    KindRules own{kind_name(words, entry)};
    if (own.name.empty()) return;
    for (const Clue& clue : entry.rules.clues()) {
        if (clue.cells.empty()) own.unseen_rules.insert(clue.rule);
    }
    const auto known = std::ranges::find_if(kinds, [&](const KindRules& other) {
        return other.name == own.name && other.unseen_rules == own.unseen_rules;
    });
    KindRules& kind = known == kinds.end() ? kinds.emplace_back(std::move(own)) : *known;
    kind.numbers.push_back(std::to_string(entry.number));
    for (const std::string_view id : variants::rule_sentences(entry.puzzle.geometry(), entry.rules)) {
        if (std::ranges::count(kind.sentences, words(id)) == 0) kind.sentences.push_back(words(id));
    }
}

}  // namespace

std::string dotted(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) text += (text.empty() ? "" : "  ·  ") + part;
    }
    return text;
}

std::string level_name(const Manuscript& book, std::optional<Grade> grade) {
    static constexpr std::array names{msgid("Easy"),   msgid("Medium"), msgid("Hard"),
                                      msgid("Expert"), msgid("Master"), msgid("Extreme")};
    if (!grade) return "";
    const auto index = static_cast<std::size_t>(*grade);
    return book.look.levels[index].empty() ? book.words(names[index]) : book.look.levels[index];
}

std::string description_of(const Catalogue& words, Grade grade) {
    static constexpr std::array descriptions{
        msgid("Scanning the boxes is all you need."),   msgid("Scan the rows and columns too."),
        msgid("Pencil marks, pairs and triples help."), msgid("Look for wings and rectangles."),
        msgid("Follow chains across the grid."),        msgid("Only long lines of reasoning will do.")};
    return words(descriptions[static_cast<std::size_t>(grade)]);
}

std::string kind_name(const Catalogue& words, const Entry& entry) {
    const Geometry geometry = entry.puzzle.geometry();
    if (geometry.is_plain() && entry.rules.empty()) return "";
    std::string name;
    for (const std::string_view word : variants::kind_words(geometry, entry.rules))
        name += (name.empty() ? "" : " ") + words(word);
    if (!name.empty() && 'a' <= name.front() && name.front() <= 'z') name.front() += 'A' - 'a';
    return name;
}

std::string kind_name(const Catalogue& words, std::span<const Entry> entries) {
    std::set<std::string> names;
    for (const Entry& entry : entries) names.insert(kind_name(words, entry));
    return names.size() == 1 ? *names.begin() : words("Variants");
}

std::string size_name(int side) { return fmt::format("{0}\u00a0×\u00a0{0}", side); }

std::string date_text(const Manuscript& book, std::chrono::sys_days date) {
    static constexpr std::array months{msgid("January"),   msgid("February"), msgid("March"),    msgid("April"),
                                       msgid("May"),       msgid("June"),     msgid("July"),     msgid("August"),
                                       msgid("September"), msgid("October"),  msgid("November"), msgid("December")};
    static constexpr std::array weekdays{msgid("Sunday"),   msgid("Monday"), msgid("Tuesday"), msgid("Wednesday"),
                                         msgid("Thursday"), msgid("Friday"), msgid("Saturday")};
    const Catalogue& words = book.words;
    const std::chrono::year_month_day parts(date);
    const auto day = static_cast<unsigned>(parts.day());
    const auto month = static_cast<unsigned>(parts.month());
    return filled(book.look.date_format ? *book.look.date_format : words("{weekday} {day} {month} {year}"),
                  {{"weekday", words(weekdays.at(std::chrono::weekday(date).c_encoding()))},
                   {"day", day == 1 ? words("1 (the first of a month)") : std::to_string(day)},
                   {"month", words(months.at(month - 1))},
                   {"year", static_cast<int>(parts.year())},
                   {"dd", fmt::format("{:02}", day)},
                   {"mm", fmt::format("{:02}", month)}});
}

std::string blurb_of(const Manuscript& book) {
    const Catalogue& words = book.words;
    std::set<std::optional<Grade>> grades;
    std::set<int> sides;
    std::set<std::string> kinds;
    for (const Section& section : book.sections) {
        for (const Entry& entry : section.pack.entries) grades.insert(entry.grade());
        sides.insert(section.pack.geometry.side());
        kinds.insert(kind_name(words, section.pack.entries));
    }
    const auto range = [&](const std::string& first, const std::string& last) {
        return first == last ? first : words("{first} to {last}", {{"first", first}, {"last", last}});
    };
    return dotted(
        {words.counted("{count} puzzle", book.puzzle_count()), kinds.size() == 1 ? *kinds.begin() : "",
         sides == std::set{9} ? "" : range(size_name(*sides.begin()), size_name(*sides.rbegin())),
         *grades.begin() ? range(level_name(book, *grades.begin()), level_name(book, *grades.rbegin())) : ""});
}

Text rules_of(const Catalogue& words, std::span<const Section> sections) {
    std::vector<KindRules> kinds;
    for (const Section& section : sections) {
        for (const Entry& entry : section.pack.entries) add_rules(words, entry, kinds);
    }
    Text text;
    for (const KindRules& kind : kinds) {
        const bool shares_name = std::ranges::count(kinds, kind.name, &KindRules::name) > 1;
        const std::string which = shares_name ? words.counted("Puzzle {numbers}", kind.numbers.size(),
                                                              {{"numbers", words.joined(kind.numbers)}})
                                              : "";
        text.push_back({.kind = Block::Kind::subheading, .spans = {{dotted({kind.name, which})}}});
        text.push_back({.spans = {{boost::join(kind.sentences, " ")}}});
    }
    return text;
}

bool has_numbers(const Section& section) {
    const std::string_view alphabet = section.pack.symbols.alphabet().substr(0, section.pack.geometry.side());
    return section.symbols.empty() &&
           std::ranges::all_of(alphabet, [](unsigned char symbol) { return std::isdigit(symbol) != 0; });
}

}  // namespace quadrille::book
