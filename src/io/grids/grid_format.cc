// Sorts lines into rows and what stands between them, and gives each grid its heading and any stated solution.
//
// What follows a grid can change how it is read: a row too many, or its solution. A pipe's writer may wait for an
// answer before it writes more, and its pauses must change nothing. So on a pipe a proper puzzle always ends at its
// last row, and any other grid waits for the next one or for the end.
#include <deque>
#include <utility>

#include "base/message.h"
#include "io/cells/cells.h"
#include "io/cells/givens.h"
#include "io/cells/notations.h"
#include "io/formats/line_format.h"
#include "io/formats/names.h"
#include "io/formats/record_stream.h"
#include "io/grids/drawn_rules.h"
#include "io/grids/grid_cut.h"
#include "io/templates/grid_runs.h"
#include "sudoku/encoding.h"

namespace quadrille::io {
namespace {

/// The label in a comment. SudoCue's header lines have a letter after the `#`, and D is the description.
std::optional<std::string_view> title_in_comment(std::string_view comment) {
    if (comment.starts_with("#D") || comment.starts_with("# ") || comment.starts_with("//"))
        return trimmed(comment.substr(2));
    const bool is_serial = comment.size() > 1 && comment[0] == '#' && is_digit(comment[1]);
    return is_serial ? std::optional(comment.substr(1)) : std::nullopt;
}

bool heads_solution(std::string_view title) {
    const std::string name = normal_name(title);
    return name.starts_with("solution") || name.starts_with("answer") || role_of(title) == Role::solution;
}

std::string digits_in(std::string text) {
    std::erase_if(text, [](char character) { return !is_digit(character); });
    return text;
}

/// `Cages:` or `cage 15: r1c1 r1c2`.
bool lists_cages(std::string_view line) {
    const std::string name = normal_name(line.substr(0, line.find_first_of(":=0123456789")));
    return name == "cages" || (name == "cage" && std::ranges::any_of(line, is_digit));
}

/// A short Solo id could be a heading.
bool is_notation(std::string_view line) {
    const std::optional<Notation> notation = find_notation(line);
    return notation && notation->text.size() >= fewest_puzzle_cells;
}

std::string lone_rules_cause(const StatedRule& rule) {
    if (rule.variant != "jigsaw" || rule.map.empty()) return variant_cause(rule.variant);
    return "this is the map of a jigsaw puzzle, and no grid goes with it";
}

bool has_no_clash(const std::optional<Record>& record) {
    return record && record->is_valid() && !find_clash(record->puzzle.givens);
}

/// Whether rows were a puzzle with one solution, which no misreading gives. Above 9x9 a search could be long, and the
/// lack of a clash is evidence enough.
bool is_proper(const std::optional<Record>& record) {
    if (!has_no_clash(record)) return false;
    const Geometry geometry = record->puzzle.geometry();
    if (geometry.side() > 9) return true;
    const CoverProblem problem = sudoku::encode(geometry, sudoku::candidates_of(record->puzzle)).problem;
    return count_covers(problem, {.strategy = "dlx", .limit = 2}).count == 1;
}

class GridRecords final : public RecordStream {
public:
    GridRecords(Conventions conventions, VariantScope titles)
        : conventions_(std::move(conventions)), titles_(std::move(titles)) {}

    void read(LineStream& stream, std::size_t wanted, std::vector<Record>& records) override {
        is_pipe_ = stream.is_pipe();
        if (ready_.empty()) run_shape_.reset();
        // The last record is held back while its solution may be on the way.
        std::size_t held = 0;
        while (ready_.size() <= wanted && !run_shape_) {
            if (schedule_.is_due(stream.line_number()) && look_for_run(stream)) continue;
            if (take_next_line(stream) || stream.fill(Wait::briefly) || !stream.lines().empty()) continue;
            if (stream.has_ended()) end_input(stream.line_number() - 1);
            cut_grids(stream.has_ended() ? 0 : unsettled_rows());
            held = !stream.has_ended() && awaits_solution() ? 1 : 0;
            if (stream.has_ended() || ready_.size() > held) break;
            stream.fill(Wait::forever);
        }
        const auto end = ready_.begin() + static_cast<std::ptrdiff_t>(std::min(wanted, ready_.size() - held));
        records.assign(std::make_move_iterator(ready_.begin()), std::make_move_iterator(end));
        ready_.erase(ready_.begin(), end);
        for (Record& record : records) {
            if (!ready_rules_.front().empty()) settle_rules(ready_rules_.front(), conventions_, record);
            ready_rules_.pop_front();
        }
    }

    /// The last grid of a run is left to `read`, since what follows may bear on it.
    bool cut_run(LineStream& stream, std::size_t wanted, RecordRun& run) override {
        if (!run_shape_ || !ready_.empty()) return false;
        run.shape = run_shape_;
        run.first_line = stream.line_number();
        const std::size_t count = cut_matching(stream, *run_shape_, wanted, run.text);
        if (count == 0) run_shape_.reset();
        if (stream.line_number() > run_start_ + lines_to_try) schedule_.restart(stream.line_number());
        return count > 0;
    }

private:
    /// Enough to meet the start of a grid, wherever the tries begin.
    static constexpr std::uint64_t lines_to_try = 256;
    /// Enough that the first of them was cut with a sight of those below it.
    static constexpr std::size_t grids_in_step = 4;

    /// If like grids start here, reads the first few and learns their template. False if it read nothing.
    bool look_for_run(LineStream& stream) {
        if (rows_.size() < 9 * grids_in_step) return false;
        std::optional<Example> example = grid_example(stream.lines());
        if (!example || !starts_run(*example, stream.lines())) return false;
        const std::uint64_t line = stream.line_number();
        const auto height = static_cast<std::uint64_t>(std::ranges::count(example->text, '\n'));
        const std::uint64_t first_row = line + std::count(example->text.data(), example->puzzle.front(), '\n');
        // The grids above say where one should start. Those below bear that out, in case this is the damaged one.
        if (!is_in_step(first_row, height)) return false;
        while (stream.line_number() < line + grids_in_step * height) take_next_line(stream);
        if (!is_in_step(first_row + grids_in_step * height, height)) return true;
        cut_grids(0);
        if (ready_.size() < grids_in_step || !ready_rules_.back().empty()) return true;
        const Record& record = ready_[ready_.size() - grids_in_step];
        if (!find_grid_id(*example, record.id)) return true;
        if (auto shape = RecordTemplate::learn(*example, record, line, conventions_))
            run_shape_ = std::make_shared<const RecordTemplate>(std::move(*shape));
        run_start_ = line;
        return true;
    }

    /// Whether the rows in hand end with good grids that are `height` lines apart, the next of which would start on
    /// `line`. Text repeats from the middle of a grid too, and the last grid alone could be the parts of two.
    [[nodiscard]] bool is_in_step(std::uint64_t line, std::uint64_t height) const {
        std::vector<std::optional<Record>> grids;
        for (std::deque<GridRow> rest = rows_; !rest.empty();) {
            GridCut cut = cut_grid(rest, false, conventions_).value_or(GridCut());
            if (cut.record) grids.push_back(std::move(cut.record));
            rest.erase(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(cut.rows));
        }
        const auto is_one_above = [&](const std::optional<Record>& grid) {
            return has_no_clash(grid) && grid->line == (line -= height);
        };
        return grids.size() >= grids_in_step &&
               std::all_of(grids.rbegin(), grids.rbegin() + grids_in_step, is_one_above);
    }

    [[nodiscard]] bool awaits_solution() const {
        return conventions_.needs_solutions && !ready_.empty() && ready_.back().is_valid() &&
               !ready_.back().stated_solution;
    }

    /// How many of the last rows could still be read in another way, depending on what follows.
    [[nodiscard]] std::size_t unsettled_rows() const {
        std::size_t unsettled = rows_.size();
        for (std::deque<GridRow> rest = rows_; !rest.empty();) {
            const std::optional<GridCut> cut = cut_grid(rest, true, conventions_);
            if (!cut) break;
            if (is_proper(cut->record)) {
                unsettled = rest.size() - cut->rows;
            } else if (has_no_clash(cut->record) && rest.front().gap >= blank_gap) {
                unsettled = rest.size();
            }
            rest.erase(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(cut->rows));
        }
        return unsettled;
    }

    [[nodiscard]] GridCut next_cut() const {
        GridCut cut = cut_grid(rows_, false, conventions_).value_or(GridCut());
        if (!is_pipe_ || !cut.record || cut.record->is_valid()) return cut;
        // A pause before the rows that spoil it would have ended a proper puzzle.
        for (std::deque<GridRow> top; top.size() + 1 < cut.rows;) {
            top.push_back(rows_[top.size()]);
            if (auto shorter = cut_grid(top, true, conventions_); shorter && is_proper(shorter->record))
                return *shorter;
        }
        return cut;
    }

    bool take_next_line(LineStream& stream) {
        std::string_view lines = stream.lines();
        const std::uint64_t number = stream.line_number();
        if (!lines.empty()) {
            const std::string_view line = take_line(lines);
            std::string storage;
            take(folded(line, storage), number);
            stream.consume(line.size() + 1, 1);
        } else if (stream.meets_long_line()) {
            stream.skip_long_line();
            add_apart(bad_record(number, long_line_cause()));
        } else {
            return false;
        }
        return true;
    }

    void take(std::string_view line, std::uint64_t number) {
        const std::string_view bare = trimmed(line);
        if (!bare.empty() && std::exchange(skips_line_, false) && !is_rule(bare)) return;
        if (!skips_section_ && take_givens(line, number)) return;
        if (bare.empty()) end_paragraph();
        std::optional<GridRow> row = parse_row(line);
        if (const std::optional<Drawing> drawing = drawings_.take(line, row, number); drawing && !skips_section_) {
            take_drawing(*drawing);
        } else if (is_step(bare) || heads_position(bare)) {
            skips_line_ = heads_position(bare);
            gap_ = prose_gap;
        } else if (bare.starts_with('[') && bare.ends_with(']') && is_letter(bare[1]) && !has_any_of(bare, ",.")) {
            take_section(bare);
        } else if (skips_section_) {
            return;
        } else if (is_comment(bare)) {
            gap_ += blank_gap;
            titles_.take_title(bare);
            if (const auto title = title_in_comment(bare)) title_ = *title;
        } else if (bare.size() > most_row_cells && is_region_map(bare)) {
            take_rules({"jigsaw", true, std::string(bare)}, number);
        } else if (row) {
            take_row(std::move(*row), number);
        } else if (is_status_word(bare)) {
            add_apart(bad_record(number, base::quoted(bare) + " is not a puzzle"));
        } else if (is_rule(bare)) {
            gap_ += bare.empty() ? blank_gap : rule_gap;
        } else if (const auto parts = find_line_parts(line, conventions_);
                   parts && (parts->text.puzzle.size() > most_row_cells || is_notation(line))) {
            Record record;
            record.line = number;
            read_line_parts(*parts, conventions_, record);
            if (first_row_since_rules_ == 0) first_row_since_rules_ = number;
            add_apart(std::move(record));
        } else {
            take_prose(bare, number);
        }
        gap_ = std::min(gap_, prose_gap);
    }

    /// The row above shows where the cells of this one end and a note starts.
    [[nodiscard]] std::optional<GridRow> parse_row(std::string_view line) const {
        std::optional<GridRow> row = parse_grid_row(line);
        const bool fits = row && row->cells.size() == width_ && (width_ == 0 || !contains(row->cells.back(), " "));
        if (width_ < 6 || gap_ >= blank_gap || fits) return row;
        const std::optional<GridRow> noted = parse_noted_row(line, width_);
        return noted ? noted : row;
    }

    /// False if the line is no part of a list of givens.
    bool take_givens(std::string_view line, std::uint64_t number) {
        if (is_comment(line)) return false;
        const std::vector<Given> givens = parse_givens(line);
        line = trimmed(line);
        if (givens_.empty()) {
            // `10 20 30` may be a row of a 6x6.
            if (givens.empty() ||
                (givens.size() == 1 && is_digit(line[0]) && std::ranges::count_if(line, is_digit) == 6))
                return false;
            list_ = bad_record(number, "");
            list_.id = title_;
        } else if (givens.empty()) {
            if (line.empty() || !(is_digit(line[0]) || line[0] == '(') ||
                (givens_.size() < fewest_givens && parse_grid_row(line))) {
                end_givens();
                return false;
            }
            if (list_.is_valid())
                list_ = bad_record(number, base::quoted(line) + " is not a row, a column and a digit");
        }
        constexpr std::size_t most_givens = std::size_t{Geometry::max_side} * Geometry::max_side;
        if (givens_.size() >= most_givens && list_.is_valid())
            list_.error = "the list has more givens than any grid has cells";
        // Some lists end in `0 0 0`.
        if (line != "0 0 0" && givens_.size() < most_givens)
            givens_.insert(givens_.end(), givens.begin(), givens.end());
        take_prose(line, number);
        return true;
    }

    void end_givens() {
        if (givens_.size() >= fewest_givens) {
            if (list_.is_valid()) read_givens(givens_, conventions_, list_);
            title_.clear();
            add_apart(list_);
        }
        givens_.clear();
    }

    void end_paragraph() {
        end_givens();
        is_below_row_ = false;
        if (!trailing_field_.empty())
            add_to_last_grid({std::string(variant_in_title(std::exchange(trailing_field_, {})))}, trailing_line_);
    }

    void end_input(std::uint64_t last_line) {
        end_paragraph();
        // A map with no grid beside it is a puzzle with no givens.
        if (!next_rules_.empty()) add_apart(bad_record(last_line, lone_rules_cause(next_rules_.front())));
    }

    void take_drawing(const Drawing& drawing) {
        std::erase_if(rows_, [&](const GridRow& row) { return row.line >= drawing.first_line; });
        gap_ = prose_gap;
        if (drawing.is_map) return take_rules({std::string(drawing.variant), true, drawing.labels}, drawing.first_line);
        // The size of the canvas may stand above it.
        if (!rows_.empty() && rows_.back().cells == std::vector<std::string>(2, "21")) rows_.pop_back();
        Record record = bad_record(drawing.first_line, "");
        read_record_text({.puzzle = drawing.labels}, conventions_, record);
        add_apart(std::move(record));
    }

    /// A map or a list of cages. The first in a file shows whether they stand above their grids or below.
    void take_rules(const StatedRule& rule, std::uint64_t first_line) {
        const std::uint64_t grid_line = std::exchange(first_row_since_rules_, 0);
        const bool follows_grid = grid_line != 0 && grid_line < first_line;
        if (!rules_lead_) rules_lead_ = !follows_grid;
        if (*rules_lead_) {
            add_stated(next_rules_, {rule});
        } else if (follows_grid) {
            add_to_last_grid(rule, first_line);
        }
    }

    void add_to_last_grid(const StatedRule& rule, std::uint64_t number) {
        if (is_pipe_) cut_grids(unsettled_rows());
        const auto last =
            std::find_if(rows_.rbegin(), rows_.rend(), [](const GridRow& row) { return row.has_cells(); });
        if (last != rows_.rend()) {
            add_stated(last->rules, {rule});
        } else if (!is_pipe_ && !ready_.empty()) {
            add_stated(ready_rules_.back(), {rule});
        } else {
            add_apart(bad_record(number, lone_rules_cause(rule)));
        }
    }

    /// In a SadMan file only [Puzzle] and [Solution] matter; [State] and the like are a game in progress.
    void take_section(std::string_view name) {
        const Role role = role_of(name);
        has_sections_ = has_sections_ || role == Role::puzzle;
        skips_section_ = role == Role::ignored ||
                         (has_sections_ && role != Role::solution && !normal_name(name).starts_with("puzzle"));
        titles_.take_title(name);
        if (role == Role::solution || !digits_in(std::string(name)).empty()) title_ = trimmed(name, "[]");
        gap_ = prose_gap;
    }

    void take_prose(std::string_view text, std::uint64_t number) {
        unread_line_ = gap_ < blank_gap ? number : 0;
        gap_ = prose_gap;
        if (lists_cages(text)) take_rules({"killer"}, number);
        // A field such as `variant: diagonal` that ends a paragraph describes the grid above it.
        if (is_below_row_ && contains(text, ": ") && text.size() <= longest_title && !variant_in_title(text).empty()) {
            trailing_line_ = number;
            trailing_field_ = text;
        } else {
            titles_.take_title(text);
        }
        text = trimmed(text, " \t,;:\"-=*");
        const bool is_title =
            text.size() <= longest_title && !contains(text, ": ") && text.size() > 2 && !text.starts_with('[');
        title_ = is_title ? text : "";
    }

    /// What is stated above a puzzle that starts here.
    StatedRules take_stated_rules() {
        if (!trailing_field_.empty()) titles_.take_title(std::exchange(trailing_field_, {}));
        titles_.take_puzzle();
        if (!titles_.variant().empty()) next_rules_.push_back({titles_.variant()});
        return std::exchange(next_rules_, {});
    }

    void take_row(GridRow row, std::uint64_t number) {
        width_ = row.cells.size();
        if (row.has_cells()) {
            row.rules = take_stated_rules();
            if (first_row_since_rules_ == 0) first_row_since_rules_ = number;
        }
        is_below_row_ = true;
        row.line = number;
        row.gap = std::exchange(gap_, 0);
        row.follows_unread_line = unread_line_ + 1 == number;
        row.title = std::exchange(title_, {});
        rows_.push_back(std::move(row));
        cut_grids(rows_to_look_ahead);
    }

    /// Cuts until no more than `kept` rows are left.
    void cut_grids(std::size_t kept) {
        while (rows_.size() > kept) {
            GridCut cut = next_cut();
            std::string title = std::move(rows_.front().title);
            const auto end = rows_.begin() + static_cast<std::ptrdiff_t>(cut.rows);
            StatedRules rules;
            for (auto row = rows_.begin(); row != end; ++row) add_stated(rules, row->rules);
            rows_.erase(rows_.begin(), end);
            if (cut.record) {
                cut.record->id = std::move(title);
                add(std::move(*cut.record), std::move(rules));
            } else if (!rows_.empty()) {
                GridRow& next = rows_.front();
                next.gap = std::max(next.gap, rule_gap);
                if (next.title.empty()) next.title = std::move(title);
            }
        }
    }

    /// Adds a record that is no grid of rows, after those that are.
    void add_apart(Record record) {
        cut_grids(0);
        std::string title = std::exchange(title_, {});
        if (record.id.empty()) record.id = std::move(title);
        add(std::move(record), take_stated_rules());
        gap_ = prose_gap;
    }

    void add(Record record, StatedRules rules) {
        const bool is_solution =
            conventions_.usual_side && record.is_valid() && record.puzzle.givens.is_full() && heads_solution(record.id);
        if (!is_solution || !has_puzzles_) {
            has_puzzles_ = has_puzzles_ || !heads_solution(record.id);
            conventions_.learn_from(record);
            ready_rules_.push_back(std::move(rules));
            ready_.push_back(std::move(record));
        } else if (!ready_.empty() && !ready_.back().stated_solution &&
                   ready_.back().puzzle.geometry() == record.puzzle.geometry()) {
            const std::string number = digits_in(record.id);
            if (number.empty() || number == digits_in(ready_.back().id))
                ready_.back().stated_solution = record.puzzle.givens;
        }
    }

    Conventions conventions_;
    VariantScope titles_;
    DrawingFinder drawings_;
    /// Whether maps and cages stand above their grids, once one has been seen; and the rules of one that does.
    std::optional<bool> rules_lead_;
    StatedRules next_rules_;
    /// The line of the first row since the last of them, or 0.
    std::uint64_t first_row_since_rules_ = 0;
    /// A field that names a variant, in the paragraph of the last row and below it.
    std::string trailing_field_;
    std::uint64_t trailing_line_ = 0;
    bool is_below_row_ = false;
    /// In lines.
    LearningSchedule schedule_{0, lines_to_try};
    /// The template of the run that comes after `ready_`, if one does, and the run's first line.
    std::shared_ptr<const RecordTemplate> run_shape_;
    std::uint64_t run_start_ = 0;
    std::deque<GridRow> rows_;
    std::deque<Record> ready_;
    /// For each of those. More may follow it, so they are settled last.
    std::deque<StatedRules> ready_rules_;
    /// What has been seen since the last row.
    int gap_ = prose_gap;
    std::string title_;
    std::uint64_t unread_line_ = 0;
    /// Of the last row.
    std::size_t width_ = 0;
    /// The list of givens so far, and its record.
    std::vector<Given> givens_;
    Record list_;
    bool is_pipe_ = false;
    bool has_sections_ = false;
    bool skips_section_ = false;
    /// The next line repeats, without candidates, the grid that is drawn below it.
    bool skips_line_ = false;
    bool has_puzzles_ = false;
};

}  // namespace

std::unique_ptr<RecordStream> grid_records(const Conventions& conventions, const VariantScope& titles) {
    return std::make_unique<GridRecords>(conventions, titles);
}

}  // namespace quadrille::io
