#include "io/formats/detect.h"

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "io/cells/blanks.h"
#include "io/cells/givens.h"
#include "io/formats/columns.h"
#include "io/formats/json_format.h"
#include "io/formats/line_format.h"
#include "io/formats/names.h"
#include "io/formats/record_stream.h"
#include "io/grids/drawn_rules.h"
#include "io/grids/grid_row.h"
#include "io/limits.h"
#include "io/variants/iss_file.h"
#include "io/variants/readers.h"
#include "io/variants/samurai.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

constexpr std::size_t usual_sample_bytes = std::size_t{1} << 14;
/// As many rows as the smallest grid has.
constexpr int rows_of_a_grid = 4;
/// On a pipe, so many lines are weighed one at a time.
constexpr int most_lines_in_doubt = 200;

/// The start of the input. While it `may_grow`, a detector may answer "not yet".
struct Sample {
    std::string_view lines;
    /// The lines and whatever follows them.
    std::string_view text;
    bool may_grow = false;
};

struct Detected {
    Layout layout;
    /// Where the records start.
    std::size_t offset = 0;
};

enum class LineKind : std::uint8_t {
    /// A blank, a rule or a comment.
    nothing,
    prose,
    /// A whole puzzle, even if it is damaged.
    puzzle,
    row,
    /// A 4x4 or a row of a 16x16; a 6x6 or a row of a 36x36.
    puzzle_or_row,
    /// A row, a column and a digit.
    given,
    /// A line of `explain`, which may end in a grid.
    explanation,
};

struct SampledLine {
    std::string_view text;
    LineKind kind;
};

LineKind kind_of_row(const GridRow& row, const Conventions& conventions) {
    const Words cells(row.cells.begin(), row.cells.end());
    if (conventions.side && std::ssize(cells) == *conventions.side * *conventions.side) return LineKind::puzzle;
    if (!row.has_cells()) return LineKind::nothing;
    if (conventions.side || (cells.size() != 16 && cells.size() != 36)) return LineKind::row;
    if (row.sole_mark != 0) return LineKind::puzzle_or_row;
    if (!is_small_puzzle(cells)) return LineKind::row;
    // A row holds each symbol once.
    const auto repeats = [&cells](auto cell) {
        return !cell.empty() && !may_be_blank(cell[0]) && std::ranges::count(cells, cell) > 1;
    };
    return std::ranges::any_of(cells, repeats) ? LineKind::puzzle : LineKind::puzzle_or_row;
}

/// Whether a line is too much like a puzzle to be passed over as a title or a header, however damaged it is.
bool resembles_puzzle(std::string_view line) {
    line = trimmed(line);
    const bool starts_solo_id = line.size() > 8 && contains(line.substr(0, 3), "x") &&
                                contains(line.substr(3, 3), ":") && std::ranges::count_if(line, is_digit) >= 5;
    if (starts_solo_id && !contains(line, " ")) return true;
    const std::size_t blanks = std::ranges::count_if(line, [](char cell) { return cell == '.' || cell == '0'; });
    const std::size_t cells = std::ranges::count_if(line, [](char cell) { return cell == '.' || is_digit(cell); });
    const std::size_t breaks = std::ranges::count_if(line, [](char cell) { return is_one_of(cell, " \t,;|/\""); });
    return cells >= 15 && blanks * 3 >= cells && blanks < cells && cells + breaks + 2 >= line.size();
}

LineKind kind_of_line(std::string_view line, const Conventions& conventions) {
    std::string storage;
    line = folded(line, storage);
    if (is_comment(line)) return LineKind::nothing;
    if (is_step(line) || heads_position(line)) return LineKind::explanation;
    if (is_status_word(line) || find_variant_notation(line)) return LineKind::puzzle;
    if (parse_givens(line).size() == 1 && !parse_grid_row(line)) return LineKind::given;
    const std::optional<GridRow> row = parse_grid_row(line);
    const LineKind as_row = row ? kind_of_row(*row, conventions) : LineKind::prose;
    if (row && as_row != LineKind::row) return as_row;
    if (!row && resembles_puzzle(line)) return LineKind::puzzle;
    const std::optional<LineParts> parts = find_line_parts(line, conventions);
    if (!parts) return !row && is_filler(line) ? LineKind::nothing : as_row;
    Record record;
    read_line_parts(*parts, conventions, record);
    const bool is_long =
        parts->text.puzzle.size() > most_row_cells && (!row || space_blanked_cells(parts->text.puzzle));
    const bool is_labelled =
        record.is_valid() && (!row || (!row->is_bordered && !(parts->label.empty() && parts->text.solution.empty())));
    return is_long || is_labelled || (!row && classify(parts->text.puzzle) != Likeness::fragment) ? LineKind::puzzle
                                                                                                  : as_row;
}

/// The first lines, as far as is needed to see a pattern.
std::vector<SampledLine> survey_lines(const Sample& sample, const Conventions& conventions) {
    constexpr int enough_evidence = 120;
    std::string_view lines = sample.lines;
    const bool has_id_column = lines.starts_with("id,puzzle,");
    std::vector<SampledLine> sampled;
    for (int evidence = 0; !lines.empty() && evidence < enough_evidence;) {
        if (has_id_column && lines.starts_with('"')) {
            // The lines of a quoted id say nothing of the layout, though they may be a drawn grid.
            const std::optional<RowExtent> row = row_extent(lines, ',', sample.may_grow);
            if (!row) break;
            lines.remove_prefix(lines.substr(0, row->bytes - 1).rfind('\n') + 1);
        }
        const std::string_view line = take_line(lines);
        const LineKind kind = kind_of_line(line, conventions);
        sampled.push_back({line, kind});
        evidence += kind == LineKind::puzzle ? 8 : kind == LineKind::row || kind == LineKind::puzzle_or_row ? 2 : 0;
    }
    return sampled;
}

/// Lines, grids, or nothing if the sample does not show which.
std::optional<Family> text_family(const std::vector<SampledLine>& lines, const Sample& sample) {
    const auto count = [&lines](LineKind kind) { return std::ranges::count(lines, kind, &SampledLine::kind); };
    const auto rows = count(LineKind::row);
    const auto doubtful = count(LineKind::puzzle_or_row);
    const auto puzzles = count(LineKind::puzzle);
    if (count(LineKind::explanation) > 0) return Family::grids;
    int run = 0;
    for (const SampledLine& line : lines) {
        if (line.kind == LineKind::puzzle) run = 0;
        if ((line.kind == LineKind::row || line.kind == LineKind::given) && ++run == rows_of_a_grid)
            return Family::grids;
    }
    if (puzzles > 0) return rows >= 4 * puzzles && rows > 8 ? Family::grids : Family::lines;
    const bool are_small_puzzles = doubtful > 0 && rows == 0 && doubtful % 16 != 0 && doubtful != 36;
    if (sample.may_grow) return std::nullopt;
    if (are_small_puzzles) return Family::lines;
    return rows + doubtful > 1 ? std::optional(Family::grids) : std::nullopt;
}

std::size_t offset_after(const Sample& sample, std::string_view line) {
    return offset_in(sample.lines, line) + line.size() + 1;
}

std::size_t name_count(std::string_view line, char separator) {
    Fields fields;
    fields.split(line, separator);
    return std::ranges::count_if(fields.all(), [](auto name) { return !trimmed(name).empty(); });
}

/// Whether the puzzle fills a field of the line, and does not share one with a label or a comment.
bool has_puzzle_field(std::string_view line, char separator) {
    std::string storage;
    line = folded(line, storage);
    const std::optional<LineParts> parts = find_line_parts(line, {});
    if (!parts) return false;
    const std::size_t start = offset_in(line, parts->text.puzzle);
    const std::string_view before = trimmed(line.substr(0, start), " \"'=");
    const std::string_view after = trimmed(line.substr(start + parts->text.puzzle.size()), " \"'");
    return (before.empty() || before.back() == separator) && (after.empty() || after.front() == separator);
}

/// Whether a word is data and not language: a long code, alone or as the value in a link.
bool is_code(std::string_view word) {
    constexpr std::size_t longest_word = 20;
    if (contains(word, "://")) word.remove_prefix(word.find_last_of(has_any_of(word, "?#") ? "?#" : "/"));
    if (is_rule(word) && !has_only(word, ".")) return false;
    const auto is_long = [](auto piece) { return piece.size() > longest_word && is_ascii(piece); };
    const bool has_words =
        std::ranges::count_if(word, is_letter) * 2 > std::ssize(word) && !has_only(word, "ABCDEFGHIabcdefghi._-");
    return has_words ? std::ranges::any_of(words_of(word, "_-/.&=|"), is_long) : is_long(word);
}

/// Whether a line that stands above the first puzzle is a record that cannot be read, and so is no title or header.
bool is_unread_record(std::string_view line, std::string_view first_record) {
    if (is_heading(line) && !contains(first_record, ": ")) return false;
    if (std::ranges::any_of(words_of(line, " \t,;"), is_code) && !has_only(line, ". ")) return true;
    // It starts as the first puzzle does: with the same link, or with a serial number in a field of its own.
    const std::size_t query = first_record.find('?');
    if (contains(first_record, "://") && query != nowhere) return line.starts_with(first_record.substr(0, query + 1));
    const auto has_serial = [](std::string_view text) {
        const Words fields = words_of(text, ",;\t");
        return fields.size() > 1 && fields[0].size() < 10 && is_number(fields[0]) && fields[1].size() > 1;
    };
    return has_serial(line) && has_serial(first_record);
}

/// The header among the lines above the first puzzle: one that names the puzzles, or else the last with enough fields.
std::optional<std::string_view> find_header(std::span<const SampledLine> above, std::string_view first_record) {
    const char separator = likeliest_separator(first_record);
    const bool is_table_row = name_count(first_record, separator) > 1 && has_puzzle_field(first_record, separator);
    std::optional<std::string_view> header;
    for (const SampledLine& line : above) {
        if (line.kind == LineKind::nothing || line.text.starts_with("sep=") || resembles_puzzle(line.text)) continue;
        const bool is_wide = name_count(line.text, likeliest_separator(line.text)) > 1;
        if (is_wide && (line.kind == LineKind::puzzle ? names_cells : names_columns)(line.text)) return line.text;
        const bool fits = is_table_row && name_count(line.text, separator) > 1 &&
                          name_count(line.text, separator) + 2 > name_count(first_record, separator);
        if (fits && !is_unread_record(line.text, first_record)) header = line.text;
    }
    return header;
}

/// Whether a line above the first puzzle is a damaged one, and not a title or a count.
bool is_damaged_record(const SampledLine& line) {
    const std::string_view text = trimmed(line.text);
    return line.kind == LineKind::puzzle_or_row ||
           (line.kind == LineKind::row && (text.size() >= 12 || !is_number(text)));
}

/// The names of 81 columns look like cells, and so does a title above them that a spreadsheet has padded with commas.
std::size_t first_record_in(const std::vector<SampledLine>& lines) {
    const auto is_puzzle = [](const SampledLine& line) { return line.kind == LineKind::puzzle; };
    const auto is_filled = [&](const SampledLine& line) {
        return is_puzzle(line) && trimmed(line.text, ",;\t").size() > longest_title;
    };
    const auto header =
        std::ranges::find_if(lines, [&](const SampledLine& line) { return is_puzzle(line) && names_cells(line.text); });
    const auto start =
        header != lines.end() && std::none_of(lines.begin(), header, is_filled) ? header + 1 : lines.begin();
    return std::find_if(start, lines.end(), is_puzzle) - lines.begin();
}

std::optional<Detected> detect_table(const Sample& sample, const std::vector<SampledLine>& lines, std::size_t first,
                                     const Conventions& conventions) {
    const std::string_view first_record = first < lines.size() ? lines[first].text : "";
    // Such rows state their own rules, whatever their columns are called.
    if (!find_columns_row(first_record).empty()) return std::nullopt;
    const std::optional<std::string_view> header = find_header(std::span(lines).first(first), first_record);
    // Only a table can have line ends inside its quotes.
    const bool is_quoted =
        (contains(first_record, "\",") || contains(first_record, ",\"")) && has_puzzle_field(first_record, ',');
    std::optional<std::string_view> names = header;
    if (!names && !conventions.column.empty() && first > 0 && lines[first - 1].kind != LineKind::row)
        names = lines[first - 1].text;
    if (!names && (first == lines.size() || (conventions.column.empty() && !is_quoted))) return std::nullopt;
    const auto top =
        std::find_if(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(first), [&](const SampledLine& line) {
            return line.kind != LineKind::nothing && is_unread_record(line.text, first_record);
        });
    const std::size_t offset = names ? offset_after(sample, *names) : offset_in(sample.lines, top->text);
    const char separator = likeliest_separator(header ? *header : first_record);
    std::optional<Table> table = find_columns(names.value_or(""), sample.lines.substr(offset), separator, conventions);
    if (!table) return std::nullopt;
    return Detected{{.family = Family::table, .conventions = conventions, .table = std::move(*table)}, offset};
}

std::optional<Detected> detect_text(const Sample& sample, const Conventions& conventions) {
    const std::vector<SampledLine> lines = survey_lines(sample, conventions);
    const std::optional<Family> family = text_family(lines, sample);
    // A map on a line of its own belongs to its neighbour, so such lines cannot be read apart.
    const auto is_map = [](const SampledLine& line) {
        return line.kind == LineKind::puzzle && is_region_map(trimmed(line.text));
    };
    if (family == Family::grids || std::ranges::any_of(lines, is_map))
        return Detected{{.family = Family::grids, .conventions = conventions}};
    const std::size_t first = first_record_in(lines);
    if (sample.may_grow && first == lines.size()) return std::nullopt;
    if (std::optional<Detected> table = detect_table(sample, lines, first, conventions)) return table;

    const Layout layout{.family = Family::lines, .conventions = conventions};
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const SampledLine& line = lines[place];
        const bool is_alone = !family && line.kind == LineKind::row;
        const bool is_unread =
            first < lines.size() && line.kind == LineKind::prose && is_unread_record(line.text, lines[first].text);
        if (place == first || is_alone || is_unread || is_damaged_record(line))
            return Detected{layout, offset_in(sample.lines, line.text)};
        if (!family && line.kind == LineKind::prose && names_columns(line.text))
            return Detected{layout, offset_after(sample, line.text)};
    }
    // Grids may stand in any amount of prose.
    return Detected{{.family = Family::grids, .conventions = conventions}};
}

/// A Python list shows a `None` within so many bytes.
constexpr std::size_t json_sample_bytes = 2000;

/// Whether text that starts with a bracket is JSON, and not `[Puzzle]` or an array printed by some other language.
bool is_json(std::string_view text) {
    const std::string_view inside = text.substr(std::min(text.find_first_not_of("[ \t\n"), text.size()));
    if (inside.starts_with('{')) {
        const std::string_view members = trimmed(inside.substr(1, 200));
        return members.empty() || is_one_of(members.front(), "\"}/");
    }
    if (contains(text.substr(0, 8), "][")) return false;
    if (inside.empty() || is_one_of(inside.front(), "\"]/")) return true;
    const std::string_view first = trimmed(inside.substr(0, inside.find_first_of(",]")));
    const std::string_view line = text.substr(0, text.find('\n'));
    const bool is_flat_line = std::ranges::count(line, '[') == 1 && contains(line, "]");
    const bool is_scalar = first == "null" || first == "NaN" || first == "-1" ||
                           (is_number(first) && first.size() <= 2) || first.ends_with(".0");
    return is_scalar && !is_flat_line && !contains(text.substr(0, json_sample_bytes), "None");
}

std::optional<Family> json_family(std::string_view text, bool may_grow) {
    const std::string_view line = take_line(text);
    if (JsonScanner().scan(line)) return line.size() <= max_line_bytes ? Family::json_lines : Family::json;
    if (text.empty() && may_grow) return std::nullopt;
    // A document's second line would not be a whole object at the margin after an unfinished member.
    const bool is_broken_line =
        line.starts_with("{\"") && text.starts_with('{') && !is_one_of(trimmed(line).back(), "[:");
    return is_broken_line ? Family::json_lines : Family::json;
}

bool is_web_page(std::string_view text) {
    const std::string start = lowered(text.substr(0, 1000));
    return contains(start, "<!doctype html") || contains(start, "<html") || contains(start, "<body");
}

std::optional<Detected> detect(const Sample& sample, const Conventions& conventions) {
    std::string_view text = sample.text;
    for (std::string_view rest = sample.lines; !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (!trimmed(line).empty() && !is_comment(line)) break;
        text.remove_prefix(line.size() + 1);
    }
    const std::size_t offset = offset_in(sample.text, text);
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const bool is_marked_up = text.size() > 1 && text[0] == '<' && (is_letter(text[1]) || is_one_of(text[1], "?!"));
    if (is_marked_up && is_web_page(text)) throw Error("this is a web page and holds no puzzle that can be read");
    if (is_marked_up) return Detected{{.family = Family::xml, .conventions = conventions}, offset};
    const std::optional<bool> is_one_puzzle = is_iss_file(sample.lines, sample.may_grow);
    if (!is_one_puzzle) return std::nullopt;
    if (*is_one_puzzle) return Detected{{.family = Family::iss, .conventions = conventions}, offset};
    // Variants in our own form may stand among plain lines.
    const std::string_view first_line = text.substr(0, text.find('\n'));
    if (first_line.starts_with("{\"format\":") && !find_own_json(first_line).empty() && JsonScanner().scan(first_line))
        return Detected{{.family = Family::lines, .conventions = conventions}, offset};
    if (!(text.starts_with('[') || text.starts_with('{')) || !is_json(text)) return detect_text(sample, conventions);
    if (sample.may_grow && text[0] == '[' && text.size() < json_sample_bytes && !JsonScanner().scan(text))
        return std::nullopt;
    const std::optional<Family> family = json_family(text, sample.may_grow);
    if (!family) return std::nullopt;
    return Detected{{.family = *family, .conventions = conventions}, offset};
}

int lines_to_learn_from(const Layout& layout) { return layout.is_cut_at_line_ends() ? 24 : 120; }

/// The first few records, read before the usual size is known.
std::vector<Record> first_records(std::string_view lines, const Layout& layout) {
    std::vector<Record> records;
    std::string_view rest = lines;
    for (int count = lines_to_learn_from(layout); count > 0 && !rest.empty(); --count) take_line(rest);
    lines.remove_suffix(rest.size());
    if (layout.is_cut_at_line_ends()) {
        parse_lines(lines, 1, layout, records);
    } else if (layout.family == Family::grids) {
        LineStream stream(memory_source(std::string(lines)));
        // Under the title `Samurai`, they may yet prove to be its parts.
        Conventions conventions = layout.conventions;
        conventions.has_samurai_parts = true;
        grid_records(conventions)->read(stream, 8, records);
    }
    return records;
}

/// Whether the first `records` of a pipe, read from `lines`, can be answered with no more to go on.
bool can_be_answered(const std::vector<Record>& records, std::string_view lines, const Layout& layout) {
    if (layout.family == Family::json || layout.family == Family::xml || layout.family == Family::iss) return true;
    // A short line with no fields is malformed whatever follows it.
    const bool stands_alone = layout.family == Family::json_lines ||
                              (layout.family == Family::lines && lines.size() < 100 && !has_any_of(lines, ",;\t|"));
    const auto is_clear = [&](const Record& record) {
        const Grid& givens = record.puzzle.givens;
        if (!record.is_valid()) return stands_alone;
        return givens.geometry().is_classic() || record.puzzle.is_variant() || layout.conventions.side ||
               !may_be_cut_short(givens);
    };
    return std::ranges::any_of(records, is_clear) || std::ranges::count(lines, '\n') >= lines_to_learn_from(layout);
}

/// The usual size and symbols are those of the commonest size among the first good records.
void learn_usual_size(std::vector<Record> records, Layout& layout) {
    std::erase_if(records, [](const Record& record) { return !record.is_valid(); });
    std::array<int, Geometry::max_side + 1> counts{};
    for (const Record& record : records) ++counts[record.puzzle.geometry().side()];
    const auto usual = std::ranges::max_element(records, {}, [&counts](const Record& record) {
        const int side = record.puzzle.geometry().side();
        return std::pair(counts[side], side);
    });
    if (usual != records.end()) layout.conventions.learn_from(*usual);
}

/// Waits until the stream has so many bytes of whole lines, or can have no more.
bool has_lines(LineStream& stream, std::size_t bytes) {
    while (stream.lines().size() < bytes && !stream.meets_long_line()) {
        // Minified XML has no line end to wait for.
        const bool is_long_markup = stream.text().starts_with('<') && stream.text().size() > bytes + usual_sample_bytes;
        if (is_long_markup || !stream.fill(Wait::forever)) break;
    }
    return stream.lines().size() >= bytes;
}

/// A sample larger than the `last`. That of a pipe grows by a line, so it does not depend on how much has come.
Sample next_sample(LineStream& stream, const Sample& last) {
    constexpr std::size_t most_bytes = std::size_t{1} << 18;
    const std::size_t size = last.lines.size();
    const bool is_stepwise = stream.is_pipe() && std::ranges::count(last.lines, '\n') < most_lines_in_doubt;
    const std::size_t wanted = is_stepwise ? size + 1 : std::max(2 * size, usual_sample_bytes);
    if (!has_lines(stream, wanted)) return {.lines = stream.lines(), .text = stream.text()};
    std::string_view lines = stream.lines();
    if (stream.is_pipe()) lines = lines.substr(0, lines.find('\n', wanted - 1) + 1);
    return {.lines = lines, .text = lines, .may_grow = lines.size() < most_bytes};
}

}  // namespace

Layout detect_layout(LineStream& stream, const Conventions& conventions) {
    for (Sample sample = next_sample(stream, {});; sample = next_sample(stream, sample)) {
        std::optional<Detected> detected = detect(sample, conventions);
        if (!detected) continue;
        const std::string_view skipped = sample.lines.substr(0, detected->offset);
        const std::string_view body = sample.lines.substr(skipped.size());
        std::vector<Record> records = first_records(body, detected->layout);
        if (stream.is_pipe() && sample.may_grow && !can_be_answered(records, body, detected->layout)) continue;
        Layout& layout = detected->layout;
        if ((layout.family == Family::lines || layout.family == Family::grids) && joined_samurai(records)) {
            layout.family = Family::grids;
            layout.conventions.has_samurai_parts = true;
        }
        learn_usual_size(std::move(records), detected->layout);
        for (std::string_view rest = skipped; !rest.empty();) detected->layout.titles.take_title(take_line(rest));
        stream.consume(skipped.size(), std::ranges::count(skipped, '\n'));
        return std::move(detected->layout);
    }
}

std::size_t lines_before_grids(LineStream& stream, const Conventions& conventions) {
    int settled = 0;
    int rows = 0;
    std::size_t offset = 0;
    for (int count = 1; count < most_lines_in_doubt; ++count) {
        if (settled > 0 && offset == stream.lines().size()) break;
        if (!has_lines(stream, offset + 1)) return count;
        std::string_view rest = stream.lines().substr(offset);
        const std::string_view line = take_line(rest);
        offset += line.size() + 1;
        const LineKind kind = kind_of_line(line, conventions);
        if (kind == LineKind::explanation || (kind == LineKind::row && ++rows == rows_of_a_grid)) return settled;
        // Text right below a puzzle is a malformed one, whose writer may be waiting to be told so.
        const bool is_malformed = kind == LineKind::prose && count == settled + 1 && !is_heading(line);
        if (kind == LineKind::puzzle || kind == LineKind::puzzle_or_row || is_malformed) {
            settled = count;
            rows = 0;
        }
    }
    return settled > 0 ? settled : most_lines_in_doubt;
}

}  // namespace quadrille::io
