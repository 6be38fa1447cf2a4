#include "io/templates/grid_runs.h"

#include <utility>

#include "io/formats/variants.h"
#include "io/limits.h"

namespace quadrille::io {
namespace {

/// Short enough that a number cannot turn a title into prose.
constexpr std::size_t longest_serial = 9;

void open_numbers_of_title(std::string_view line, Example& example) {
    const bool is_title = line.starts_with('#') || std::ranges::any_of(line, is_letter);
    const auto numbers = static_cast<std::size_t>(std::ranges::count_if(line, is_digit));
    if (!is_title || line.size() + longest_serial * std::min<std::size_t>(numbers, 2) > longest_title) return;
    for (const char* start = line.begin(); (start = std::find_if(start, line.end(), is_digit)) != line.end();) {
        const char* const end = std::find_if_not(start, line.end(), is_digit);
        example.fields.push_back({{start, end}, OpenField::Kind::digits, longest_serial});
        start = end;
    }
}

}  // namespace

std::optional<Example> grid_example(std::string_view lines) {
    constexpr int most_lines = 48;
    const auto is_cell = [](char byte) { return is_digit(byte) || byte == '.'; };
    Example example{.text = lines};
    for (int count = 0; count < most_lines && !lines.empty(); ++count) {
        const std::string_view line = take_line(lines);
        if (std::ranges::count_if(line, is_cell) != 9) {
            if (example.puzzle.empty()) open_numbers_of_title(line, example);
            continue;
        }
        for (const char& byte : line) {
            if (is_cell(byte)) example.puzzle.push_back(&byte);
        }
        if (example.puzzle.size() < plain_length) continue;
        example.text.remove_suffix(lines.size());
        return example;
    }
    return std::nullopt;
}

bool starts_run(const Example& example, std::string_view lines) {
    constexpr int fewest_grids = 8;
    const std::optional<RecordTemplate> shape = RecordTemplate::outline(example);
    for (int count = 0; shape && count < fewest_grids; ++count) {
        const std::size_t length = shape->match(lines);
        if (length == 0) return false;
        lines.remove_prefix(length);
    }
    return shape.has_value();
}

bool find_grid_id(Example& example, std::string_view id) {
    const std::string_view above(example.text.data(), example.puzzle.front());
    const std::size_t place = above.rfind(id);
    if (place == nowhere) return false;
    example.id = above.substr(place, id.size());
    const auto cuts = [&](const OpenField& field, const char* end) {
        return field.text.begin() < end && end < field.text.end();
    };
    return std::ranges::none_of(example.fields, [&](const OpenField& field) {
        return cuts(field, example.id.begin()) || cuts(field, example.id.end());
    });
}

std::size_t cut_matching(LineStream& stream, const RecordTemplate& shape, std::size_t wanted, std::string& text) {
    text.clear();
    std::size_t count = 0;
    while (count < wanted && text.size() < 2 * mebibyte) {
        const std::string_view lines = stream.lines();
        const std::size_t before = count;
        std::size_t end = 0;
        for (std::size_t length = shape.match(lines); length > 0 && count < wanted; ++count) {
            const std::size_t next = shape.match(lines.substr(end + length));
            if (next == 0) break;
            end += std::exchange(length, next);
        }
        text += lines.substr(0, end);
        stream.consume(end, (count - before) * shape.line_ends());
        const bool needs_more = lines.size() - end < 2 * shape.longest();
        if (!needs_more || !stream.fill(count == 0 ? Wait::briefly : Wait::never)) break;
    }
    return count;
}

}  // namespace quadrille::io
