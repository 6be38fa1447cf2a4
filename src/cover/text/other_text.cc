#include "cover/text/other_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/message.h"

namespace quadrille::cover {
namespace {

constexpr auto no_place = std::string_view::npos;
constexpr std::string_view white_space = " \t\r\n";

using Entries = std::vector<std::string_view>;

/// Where commas or semicolons part the entries, nothing between two of them is an entry too.
Entries entries_of(std::string_view line) {
    constexpr std::string_view padding = " \t\r[]{}\"";
    const std::string_view separators = line.find_first_of(",;") == no_place ? " \t" : ",;";
    Entries entries;
    if (line.starts_with("# ") || line.starts_with('|') || line.starts_with("```")) return entries;
    line = line.substr(0, line.find("//"));
    if (line.find_first_not_of(" \t\r[]{}\",;") == no_place) return entries;
    for (std::size_t end = 0; !line.empty(); line.remove_prefix(std::min(end + 1, line.size()))) {
        end = std::min(line.find_first_of(separators), line.size());
        std::string_view entry = line.substr(0, end);
        entry.remove_prefix(std::min(entry.find_first_not_of(padding), entry.size()));
        entry = entry.substr(0, entry.find_last_not_of(padding) + 1);
        if (entry == "0.0" || entry == "1.0") entry.remove_suffix(2);
        if (!entry.empty() || (separators == ",;" && end < line.size())) entries.push_back(entry);
    }
    if (entries.size() != 1 || entries[0].find_first_not_of("01") != no_place) return entries;
    Entries bits;
    for (const char& bit : entries[0]) bits.emplace_back(&bit, 1);
    return bits;
}

bool is_bit(std::string_view entry) { return entry == "0" || entry == "1"; }

/// Whether most entries are bits and one repeats, as the names of items on a line cannot.
bool is_matrix_row(const Entries& entries) {
    const auto bits = std::ranges::count_if(entries, is_bit);
    return bits * 2 > std::ssize(entries) && (bits > 2 || std::ranges::count(entries, "1") != 1) && bits > 1;
}

/// A row for each option. Titles may stand above, the last of them may name the columns, and a first column the rows.
std::optional<Translation> translate_matrix(std::string_view text, char line_end, ErrorList& errors) {
    constexpr int most_titles = 3;
    const std::string_view whole = text;
    std::uint64_t line = 0;
    std::string_view row;
    const auto next_entries = [&] {
        Entries entries;
        for (; entries.empty() && !text.empty(); ++line) {
            row = text.substr(0, text.find(line_end));
            text.remove_prefix(std::min(row.size() + 1, text.size()));
            entries = entries_of(row);
        }
        return entries;
    };
    Entries header;
    Entries entries = next_entries();
    for (int titles = 0; !is_matrix_row(entries); ++titles) {
        if (titles == most_titles) return std::nullopt;
        header = std::exchange(entries, next_entries());
    }
    // In DLX text, `0110` may be the name of an item.
    const std::string_view name = row.substr(0, row.find_last_not_of(white_space) + 1);
    if (!header.empty() &&
        whole.substr(0, row.data() - whole.data()).find(name.substr(name.find_first_not_of(white_space))) != no_place)
        return std::nullopt;
    const bool has_labels = !entries[0].empty() && !is_bit(entries[0]) && !entries[0].starts_with('#');
    const std::size_t labels = has_labels ? 1 : 0;
    const std::size_t width = entries.size() - labels;
    const bool is_named = header.size() == width || header.size() == entries.size();
    if (is_named && std::ranges::all_of(header, is_bit)) return std::nullopt;

    std::vector<std::string> names(width);
    Translation translation{.text = "", .lines = {line}};
    for (std::size_t column = 0; column < width; ++column) {
        names[column] = is_named ? header[header.size() - width + column] : "";
        if (names[column].empty()) names[column] = fmt::format("c{}", column + 1);
        std::ranges::replace(names[column], ' ', '_');
        translation.text += names[column] + ' ';
    }
    // An option cannot be empty, so a row of zeros gets a secondary item, and is never chosen.
    constexpr std::string_view no_item = "(none)";
    const std::size_t items_end = translation.text.size();
    bool has_empty_row = false;
    for (; !entries.empty(); entries = next_entries()) {
        if (entries.size() != width + labels) {
            errors.add(line, fmt::format("this row of the 0/1 matrix has {} where {} are needed",
                                         base::counted(entries.size(), "column"), width + labels));
            continue;
        }
        if (has_labels && is_bit(entries[0]) && translation.lines.size() == 2)
            errors.add(translation.lines[0], "the first entry of the 0/1 matrix is neither 0 nor 1");
        translation.text += '\n';
        translation.lines.push_back(line);
        for (std::size_t column = 0; column < width; ++column) {
            const std::string_view entry = entries[labels + column];
            if (entry == "1") translation.text += names[column] + ' ';
            if (!is_bit(entry)) errors.add(line, base::quoted(entry) + " has no place in a 0/1 matrix");
        }
        if (translation.text.ends_with('\n')) {
            translation.text += no_item;
            has_empty_row = true;
        }
    }
    if (has_empty_row) translation.text.insert(items_end, fmt::format("| {}", no_item));
    return translation;
}

/// The text with each comment taken out, up to its line end. No name in MiniExact's format has a slash.
std::string without_comments(std::string_view text, char line_end) {
    std::string rest;
    while (!text.empty()) {
        const std::size_t comment = std::min(text.find("//"), text.size());
        rest += text.substr(0, comment);
        text.remove_prefix(std::min(text.find(line_end, comment), text.size()));
    }
    return rest;
}

bool starts_with_angle_bracket(std::string_view text, char line_end) {
    for (;;) {
        text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
        if (!text.starts_with("//")) return text.starts_with('<');
        text.remove_prefix(std::min(text.find(line_end), text.size()));
    }
}

/// The words of some text. White space beside `:` and `;`, or after `$`, does not part them, and `$` starts one.
std::vector<std::string> joined_words(std::string_view text) {
    std::vector<std::string> words;
    bool is_parted = true;
    for (const char byte : text) {
        if (white_space.find(byte) != no_place) {
            is_parted = is_parted || std::string_view(":;$").find(words.back().back()) == no_place;
            continue;
        }
        if (words.empty() || byte == '$' || (is_parted && byte != ':' && byte != ';')) words.emplace_back();
        words.back() += byte;
        is_parted = false;
    }
    return words;
}

/// `a:2` becomes `2|a`, and `a:2;5` becomes `2:5|a`.
std::string translate_items(std::string_view text) {
    std::string line;
    for (std::string& word : joined_words(text)) {
        const std::size_t colon = word.find(':');
        if (colon != no_place) {
            std::ranges::replace(word, ';', ':');
            word = word.substr(colon + 1) + '|' + word.substr(0, colon);
        }
        line.append(word) += ' ';
    }
    return line;
}

/// A cost `$7` becomes `|7`.
std::string translate_option(std::string_view text) {
    std::string line;
    for (std::string& word : joined_words(text)) {
        if (word.size() > 1 && word[0] == '$' && !line.empty()) word[0] = '|';
        line.append(word) += ' ';
    }
    return line;
}

/// Line ends are white space here, and `;` ends an option.
std::optional<Translation> translate_angle_brackets(std::string_view whole, char line_end, ErrorList& errors) {
    if (!starts_with_angle_bracket(whole, line_end)) return std::nullopt;
    const std::string plain = without_comments(whole, line_end);
    std::string_view text = plain;
    if (text.find(';', text.find('>')) == no_place) return std::nullopt;
    std::uint64_t line = 1;
    // Takes the text up to `end`. It starts on `line`.
    const auto take = [&](char end, std::string_view what) {
        const std::size_t length = text.find(end);
        if (length == no_place) errors.add(line, fmt::format("{} does not end in '{}'", what, end));
        const std::string_view part = text.substr(0, length);
        const std::size_t next = std::min(text.find_first_not_of(white_space, part.size() + 1), text.size());
        line += std::ranges::count(text.substr(0, next), line_end);
        text.remove_prefix(next);
        return part;
    };
    take('<', "");
    Translation translation{.text = "", .lines = {line}};
    translation.text = translate_items(take('>', "the list of items"));
    if (text.starts_with('['))
        translation.text += "| " + translate_option(take(']', "the list of secondary items").substr(1));
    while (!text.empty()) {
        translation.lines.push_back(line);
        translation.text += '\n' + translate_option(take(';', "the option"));
    }
    return translation;
}

}  // namespace

std::optional<Translation> translate_to_dlx(std::string_view text, char line_end, ErrorList& errors) {
    std::optional<Translation> translation = translate_angle_brackets(text, line_end, errors);
    return translation ? translation : translate_matrix(text, line_end, errors);
}

}  // namespace quadrille::cover
