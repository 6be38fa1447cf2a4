#include "book/layout/captions.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "book/words/wording.h"

namespace quadrille::book {
namespace {

std::string stars_for(std::optional<Grade> grade) {
    std::string stars;
    for (int star = 0; grade && star <= static_cast<int>(*grade); ++star) stars += "★";
    return stars;
}

Caption caption_of(const Manuscript& book, const Section& section, const Entry& entry, const std::string& date) {
    const std::string number = std::to_string(entry.number);
    const std::string level = level_name(book, entry.grade());
    const std::string kind = kind_name(book.words, entry);
    const auto from_pattern = [&](const std::string& pattern) {
        const std::string minutes =
            entry.grading ? std::to_string(std::max(1L, std::lround(entry.grading->effort))) : "";
        return filled(pattern, {{"number", number},
                                {"level", level},
                                {"stars", stars_for(entry.grade())},
                                {"kind", kind},
                                {"size", size_name(section.pack.geometry.side())},
                                {"section", section.title},
                                {"minutes", minutes},
                                {"date", date}});
    };
    const Look& look = book.look;
    return {.label = look.caption ? from_pattern(*look.caption) : book.words("Puzzle {number}", {{"number", number}}),
            .number = number,
            .notes = look.caption_note ? std::vector{from_pattern(*look.caption_note)}
                                       : std::vector{dotted({kind, level}), date}};
}

}  // namespace

std::vector<Caption> captions_of(const Manuscript& book) {
    std::vector<Caption> captions;
    std::optional<std::chrono::sys_days> date;
    for (const Section& section : book.sections) {
        if (section.start_date) date = section.start_date;
        for (const Entry& entry : section.pack.entries) {
            captions.push_back(caption_of(book, section, entry, date ? date_text(book, *date) : ""));
            if (date) *date += std::chrono::days(book.days_apart);
        }
    }
    return captions;
}

Caption with_pointers(const Manuscript& book, Caption caption, int hint_page, int solution_page) {
    if (book.pages.worksheet || !book.look.has_pointers) return caption;
    if (book.pages.hints) {
        caption.pointers.push_back(book.words("Hint on page {page}", {{"page", hint_page}}));
        caption.short_pointers.push_back(book.words("Hint p. {page}", {{"page", hint_page}}));
    }
    if (book.pages.solutions) {
        caption.pointers.push_back(book.words("Solution on page {page}", {{"page", solution_page}}));
        caption.short_pointers.push_back(book.words("Solution p. {page}", {{"page", solution_page}}));
    }
    return caption;
}

std::vector<std::span<const Entry>> runs_of(const Manuscript& book, const Section& section) {
    const std::span<const Entry> entries = section.pack.entries;
    if (book.pages.worksheet || !section.title.empty()) return {entries};
    std::vector<std::span<const Entry>> runs;
    std::set<std::optional<Grade>> seen;
    for (auto first = entries.begin(); first != entries.end();) {
        if (!seen.insert(first->grade()).second) return {entries};
        const auto last =
            std::find_if(first, entries.end(), [&](const Entry& entry) { return entry.grade() != first->grade(); });
        runs.emplace_back(first, last);
        first = last;
    }
    return runs;
}

ContentsLine contents_line_of(const Manuscript& book, const Section& section, std::span<const Entry> run) {
    const Catalogue& words = book.words;
    const auto [lowest, highest] = std::ranges::minmax_element(run, {}, &Entry::number);
    const std::string first = std::to_string(lowest->number);
    const std::string numbers = run.size() == 1 ? first : first + "–" + std::to_string(highest->number);
    const std::string range = words.counted("Puzzle {numbers}", run.size(), {{"numbers", numbers}});
    const int side = section.pack.geometry.side();
    const bool has_one_size =
        std::ranges::all_of(book.sections, [&](const Section& other) { return other.pack.geometry.side() == side; });
    const std::string kind = kind_name(words, run);
    const std::string size = has_one_size ? "" : size_name(side);
    std::optional<Grade> grade = run.front().grade();
    if (std::ranges::any_of(run, [&](const Entry& entry) { return entry.grade() != grade; })) grade.reset();

    ContentsLine line{.heading = section.title, .note = dotted({kind == section.title ? "" : kind, size, range})};
    if (line.heading.empty()) line = {.heading = dotted({kind, size, level_name(book, grade)}), .note = range};
    if (line.heading.empty()) line = {.heading = words("Puzzles"), .note = numbers};
    line.is_users = !section.description.empty() && run.data() == section.pack.entries.data();
    if (line.is_users) line.description = section.description;
    // What a grade asks for is described for the plain puzzle.
    if (section.title.empty() && section.description.empty() && grade && kind.empty())
        line.description = description_of(words, *grade);
    return line;
}

}  // namespace quadrille::book
