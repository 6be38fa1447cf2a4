#include "cover/other_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::cover {
namespace {

constexpr auto no_place = std::string_view::npos;
constexpr std::string_view white_space = " \t\r\n";

/// The lines of a matrix, as their entries. A line of 0s and 1s with nothing between them has one for each.
class MatrixRows {
public:
    MatrixRows(std::string_view text, char line_end) : rest_(text), line_end_(line_end) {}

    /// Passes over blank lines and comments. False at the end.
    bool next() {
        constexpr std::string_view separators = " \t\r,;[]{}\"";
        for (entries.clear(); entries.empty() && !rest_.empty(); ++line) {
            std::string_view text = rest_.substr(0, rest_.find(line_end_));
            rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
            if (text.starts_with('#') || text.starts_with('|')) continue;
            for (std::size_t start = 0; (start = text.find_first_not_of(separators)) != no_place;) {
                entries.push_back(text.substr(start, text.find_first_of(separators, start) - start));
                text.remove_prefix(start + entries.back().size());
            }
        }
        if (entries.size() == 1 && entries[0].size() > 1 && entries[0].find_first_not_of("01") == no_place) {
            const std::string_view bits = entries[0];
            entries.clear();
            for (const char& bit : bits) entries.emplace_back(&bit, 1);
        }
        return !entries.empty();
    }

    /// Whether the entries from `first` on are bits that repeat, as the names of items on a line cannot.
    [[nodiscard]] bool are_bits(std::size_t first) const {
        const auto count = [&](std::string_view bit) {
            return std::count(entries.begin() + static_cast<std::ptrdiff_t>(first), entries.end(), bit);
        };
        return entries.size() > first &&
               count("0") + count("1") == std::ssize(entries) - static_cast<std::ptrdiff_t>(first) &&
               std::max(count("0"), count("1")) > 1;
    }

    std::vector<std::string_view> entries;
    std::uint64_t line = 0;

private:
    std::string_view rest_;
    char line_end_;
};

/// A row for each option. The first line may name the columns or give the size, and a first column may name the rows.
std::optional<Translation> translate_matrix(std::string_view text, char line_end, const std::string& file) {
    MatrixRows rows(text, line_end);
    if (!rows.next()) return std::nullopt;
    const MatrixRows top = rows;
    if (!top.are_bits(0) && !rows.next()) return std::nullopt;
    const std::size_t labels = rows.are_bits(0) ? 0 : 1;
    if (!rows.are_bits(labels)) return std::nullopt;
    const std::size_t width = rows.entries.size() - labels;
    const bool is_named = !top.are_bits(0) && top.entries.size() >= width && top.entries.size() <= width + labels;
    const bool is_sized = top.entries.size() == 2 && std::ranges::count(top.entries, std::to_string(width)) > 0;
    if (!top.are_bits(0) && !is_named && !is_sized) return std::nullopt;
    if (labels > 0 && top.are_bits(1) && top.entries.size() == width + 1) rows = top;

    std::vector<std::string> names(width);
    Translation translation{.text = "", .lines = {top.line}};
    for (std::size_t column = 0; column < width; ++column) {
        names[column] = is_named && rows.line > top.line ? std::string(top.entries[top.entries.size() - width + column])
                                                         : fmt::format("c{}", column + 1);
        translation.text += names[column] + ' ';
    }
    // An option cannot be empty, so a row of zeros gets a secondary item, and is never chosen.
    constexpr std::string_view no_item = "(none)";
    const std::size_t items_end = translation.text.size();
    bool has_empty_row = false;
    do {
        if (rows.entries.size() != width + labels) {
            throw InputError(file, rows.line,
                             fmt::format("this row of the 0/1 matrix has {} where {} are needed",
                                         base::counted(rows.entries.size(), "column"), width + labels));
        }
        translation.text += '\n';
        translation.lines.push_back(rows.line);
        for (std::size_t column = 0; column < width; ++column) {
            const std::string_view entry = rows.entries[labels + column];
            if (entry == "1") translation.text += names[column] + ' ';
            if (entry != "1" && entry != "0")
                throw InputError(file, rows.line, base::quoted(entry) + " has no place in a 0/1 matrix");
        }
        if (translation.text.ends_with('\n')) {
            translation.text += no_item;
            has_empty_row = true;
        }
    } while (rows.next());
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
