#include "cover/other_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/message.h"
#include "quadrille/error.h"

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
std::optional<Translation> translate_matrix(std::string_view text, char line_end, const std::string& file) {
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
            throw InputError(file, line,
                             fmt::format("this row of the 0/1 matrix has {} where {} are needed",
                                         base::counted(entries.size(), "column"), width + labels));
        }
        if (has_labels && is_bit(entries[0]) && translation.lines.size() == 2)
            throw InputError(file, translation.lines[0], "the first entry of the 0/1 matrix is neither 0 nor 1");
        translation.text += '\n';
        translation.lines.push_back(line);
        for (std::size_t column = 0; column < width; ++column) {
            const std::string_view entry = entries[labels + column];
            if (entry == "1") translation.text += names[column] + ' ';
            if (!is_bit(entry)) throw InputError(file, line, base::quoted(entry) + " has no place in a 0/1 matrix");
        }
        if (translation.text.ends_with('\n')) {
            translation.text += no_item;
            has_empty_row = true;
        }
    }
    if (has_empty_row) translation.text.insert(items_end, fmt::format("| {}", no_item));
    return translation;
}

/// Line ends are white space here, and `;` ends an option.
std::optional<Translation> translate_angle_brackets(std::string_view text, char line_end, const std::string& file) {
    const std::size_t open = text.find_first_not_of(white_space);
    if (open == no_place || text[open] != '<' || text.find(';', text.find('>')) == no_place) return std::nullopt;
    std::uint64_t line = 1;
    // Takes the text up to `end`, as one line. It starts on `line`.
    const auto take = [&](char end, std::string_view what) {
        const std::size_t length = text.find(end);
        if (length == no_place) throw InputError(file, line, fmt::format("{} does not end in '{}'", what, end));
        std::string part(text.substr(0, length));
        const std::size_t next = std::min(text.find_first_not_of(white_space, length + 1), text.size());
        line += std::ranges::count(text.substr(0, next), line_end);
        text.remove_prefix(next);
        std::ranges::replace_if(
            part, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
        return part;
    };
    take('<', "");
    Translation translation{.text = "", .lines = {line}};
    translation.text = take('>', "the list of items");
    if (translation.text.find(':') != no_place)
        throw InputError(file, translation.lines[0],
                         "multiplicities in MiniExact's format are not read; write DLX text, with 2:5|name");
    if (text.starts_with('[')) translation.text += " | " + take(']', "the list of secondary items").substr(1);
    while (!text.empty()) {
        translation.lines.push_back(line);
        translation.text += '\n' + take(';', "the option");
    }
    return translation;
}

}  // namespace

std::optional<Translation> translate_to_dlx(std::string_view text, char line_end, const std::string& file) {
    std::optional<Translation> translation = translate_angle_brackets(text, line_end, file);
    return translation ? translation : translate_matrix(text, line_end, file);
}

}  // namespace quadrille::cover
