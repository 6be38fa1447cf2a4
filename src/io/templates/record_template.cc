#include "io/templates/record_template.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <tuple>

#include "io/cells/cells.h"
#include "io/cells/field.h"

namespace quadrille::io {
namespace {

/// With fewer, the grid could be a solution or a map of regions, and what it is depends on the records around it.
constexpr std::uint64_t fewest_template_blanks = 10;
constexpr std::size_t longest_example = 8192;

/// How much of the start of `text` a field takes: 0 if none.
std::size_t open_field_length(OpenField::Kind kind, std::string_view text) {
    const auto end_of = [text](std::size_t end, auto belongs) {
        while (end < text.size() && belongs(text[end])) ++end;
        return end;
    };
    if (kind == OpenField::Kind::string)
        return end_of(0, [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; });
    const std::size_t whole = end_of(0, is_digit);
    if (kind == OpenField::Kind::digits || whole == 0) return whole;
    if (whole > 1 && text[0] == '0') return 0;
    const bool has_fraction = whole + 1 < text.size() && text[whole] == '.' && is_digit(text[whole + 1]);
    return has_fraction ? end_of(whole + 1, is_digit) : whole;
}

}  // namespace

std::optional<RecordTemplate> RecordTemplate::outline(const Example& example) {
    const auto blank = std::ranges::find_if(example.puzzle, [](const char* cell) { return is_one_of(*cell, ".0"); });
    if (blank == example.puzzle.end() || example.fields.size() > most_fields || example.text.size() > longest_example)
        return std::nullopt;
    RecordTemplate made;
    const char* start = example.text.data();
    for (const OpenField& field : example.fields) {
        made.stretches_.push_back({.text = {start, field.text.data()}, .kind = field.kind, .longest = field.longest});
        made.longest_ += field.longest;
        start = field.text.end();
    }
    made.stretches_.push_back({.text = {start, example.text.end()}});
    made.longest_ += example.text.size();
    made.line_ends_ = std::ranges::count(example.text, '\n');

    made.puzzle_ = cells_of(example, example.puzzle);
    for (const std::size_t offset : made.puzzle_.offsets) made.stretches_[made.puzzle_.stretch].text[offset] = **blank;
    if (!example.solution.empty()) made.solution_ = cells_of(example, example.solution);
    for (std::size_t index = 0; index < made.stretches_.size(); ++index) made.cut_pieces(index);
    return made.match(example.text) == example.text.size() ? std::optional(std::move(made)) : std::nullopt;
}

std::optional<RecordTemplate> RecordTemplate::learn(const Example& example, const Record& record, std::uint64_t line,
                                                    const Conventions& conventions) {
    const bool are_plain =
        conventions.allows_plain_lines() && conventions.usual_symbols.value_or(Symbols()) == Symbols();
    std::optional<RecordTemplate> made = are_plain && record.line >= line ? outline(example) : std::nullopt;
    if (!made) return std::nullopt;
    made->lines_above_ = record.line - line;
    made->id_ = record.id;
    if (!example.id.empty())
        made->id_places_ = {place_of(example, example.id.begin()), place_of(example, example.id.end())};
    return made->agrees(example.text, line, conventions, record) ? made : std::nullopt;
}

RecordTemplate::Place RecordTemplate::place_of(const Example& example, const char* byte) {
    Place place{.stretch = 0, .offset = static_cast<std::size_t>(byte - example.text.data())};
    for (const OpenField& field : example.fields) {
        if (field.text.end() <= byte) place = {place.stretch + 1, static_cast<std::size_t>(byte - field.text.end())};
    }
    return place;
}

RecordTemplate::Cells RecordTemplate::cells_of(const Example& example, const std::vector<const char*>& bytes) {
    const Place first = place_of(example, bytes.front());
    Cells cells{.stretch = first.stretch};
    std::ranges::transform(bytes, cells.offsets.begin(), [&](const char* byte) {
        return static_cast<std::uint16_t>(first.offset + (byte - bytes.front()));
    });
    return cells;
}

void RecordTemplate::cut_pieces(std::size_t index) {
    Stretch& stretch = stretches_[index];
    const std::size_t size = stretch.text.size();
    std::vector<std::uint8_t> digits(size);
    std::vector<std::uint8_t> counted(size);
    for (std::size_t cell = 0; cell < plain_length; ++cell) {
        if (solution_ && solution_->stretch == index) digits[solution_->offsets[cell]] = 9;
        if (puzzle_.stretch == index) digits[puzzle_.offsets[cell]] = 9;
        if (puzzle_.stretch == index) counted[puzzle_.offsets[cell]] = 1;
    }
    // The last piece overlaps the one before, so that nothing beyond the stretch is read.
    for (std::size_t next = 0; next < size && size >= sizeof(Bytes); next += sizeof(Bytes)) {
        Piece& piece = stretch.pieces.emplace_back();
        piece.offset = std::min(next, size - sizeof(Bytes));
        std::memcpy(&piece.usual, &stretch.text[piece.offset], sizeof(Bytes));
        std::memcpy(&piece.digits, &digits[piece.offset], sizeof(Bytes));
        std::memcpy(&piece.counted, &counted[piece.offset], sizeof(Bytes));
        std::fill_n(&counted[piece.offset], sizeof(Bytes), 0);
    }
}

std::size_t RecordTemplate::match(std::string_view text, Starts& starts) const {
    std::string_view rest = text;
    Bytes fits = ~Bytes{};
    Bytes blanks{};
    for (std::size_t index = 0; index < stretches_.size(); ++index) {
        const Stretch& stretch = stretches_[index];
        if (rest.size() < stretch.text.size() || (stretch.pieces.empty() && !rest.starts_with(stretch.text))) return 0;
        starts[index] = rest.data();
        for (const Piece& piece : stretch.pieces) {
            Bytes bytes;
            std::memcpy(&bytes, rest.data() + piece.offset, sizeof bytes);
            const auto is_usual = reinterpret_cast<Bytes>(bytes == piece.usual);
            fits &= is_usual | reinterpret_cast<Bytes>(bytes - '1' < piece.digits);
            blanks += is_usual & piece.counted;
        }
        rest.remove_prefix(stretch.text.size());
        if (index + 1 == stretches_.size()) break;
        const std::size_t length = open_field_length(stretch.kind, rest.substr(0, stretch.longest));
        if (length == 0) return 0;
        rest.remove_prefix(length);
    }
    using Halves = std::array<std::uint64_t, 2>;
    const auto [first_fits, last_fits] = std::bit_cast<Halves>(fits);
    const auto [first_blanks, last_blanks] = std::bit_cast<Halves>(blanks);
    // The product has the sum of the bytes in its top byte.
    const std::uint64_t blank_count = (first_blanks + last_blanks) * 0x0101'0101'0101'0101 >> 56;
    if (~(first_fits & last_fits) != 0 || blank_count < fewest_template_blanks) return 0;
    if (solution_) {
        // In a map of regions, the corner matches a neighbour.
        const auto cell = [&](std::size_t number) { return starts[solution_->stretch][solution_->offsets[number]]; };
        if (cell(0) == cell(1) || cell(0) == cell(9)) return 0;
    }
    return text.size() - rest.size();
}

std::size_t RecordTemplate::match(std::string_view text) const {
    Starts starts;
    return match(text, starts);
}

const char* RecordTemplate::line_of(const Cells& cells, const Starts& starts, Line& room) {
    const char* const start = starts[cells.stretch];
    if (cells.are_side_by_side()) return start + cells.offsets.front();
#pragma GCC unroll 9
    for (std::size_t cell = 0; cell < plain_length; ++cell) room[cell] = start[cells.offsets[cell]];
    return room.data();
}

std::size_t RecordTemplate::read(std::string_view text, std::uint64_t line, const Conventions& conventions,
                                 Record& record) const {
    Starts starts;
    const std::size_t length = match(text, starts);
    if (length == 0) return 0;
    start_record(record, line + lines_above_);
    const auto byte_at = [&](Place place) { return starts[place.stretch] + place.offset; };
    record.id = id_places_ ? std::string_view(byte_at(id_places_->front()), byte_at(id_places_->back())) : id_;
    Line room;
    const char* const puzzle = line_of(puzzle_, starts, room);
    if (!read_plain_puzzle(puzzle, record)) {
        // Its long tail of zeros can be a spreadsheet's doing only if it was written as one number.
        read_record_text({.puzzle = {puzzle, plain_length}}, conventions, record);
        if (!puzzle_.are_side_by_side()) record.note.clear();
    }
    if (solution_) read_plain_solution(line_of(*solution_, starts, room), record);
    return length;
}

std::size_t RecordTemplate::read_cells(std::string_view text, ClassicCells& cells) const {
    Starts starts;
    Line room;
    const std::size_t length = match(text, starts);
    return length > 0 && read_plain_cells(line_of(puzzle_, starts, room), cells.data()) ? length : 0;
}

bool RecordTemplate::agrees(std::string_view text, std::uint64_t line, const Conventions& conventions,
                            const Record& record) const {
    Record own;
    const auto parts_of = [](const Record& each) {
        return std::tie(each.puzzle, each.symbols, each.line, each.id, each.stated_solution, each.stated_solution_error,
                        each.error, each.note, each.warning);
    };
    return read(text, line, conventions, own) > 0 && parts_of(own) == parts_of(record);
}

}  // namespace quadrille::io
