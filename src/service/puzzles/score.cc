#include "service/puzzles/score.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "base/message.h"
#include "io/cells/field.h"
#include "io/variants/frames.h"
#include "quadrille/error.h"
#include "service/puzzles/diagnosis.h"

namespace quadrille::service {
namespace {

Grid attempt_in(std::string_view text, const Record& record) {
    const Geometry geometry = record.puzzle.geometry();
    Grid grid(geometry);
    const bool may_be_plain = text.size() == io::plain_length && geometry.is_classic() && record.symbols == Symbols();
    if (may_be_plain && io::read_plain_grid(text.data(), grid)) return grid;
    if (text.empty() || text == "null") throw InputError("", 0, "it is empty");
    ReadOptions options;
    if (record.symbols != Symbols()) options.symbols = record.symbols.alphabet();
    const Grid read = io::read_in_frame(text, "", geometry, options).givens;
    if (read.digits().size() != grid.digits().size()) throw InputError("", 0, "it has another size than its puzzle");
    std::ranges::copy(read.digits(), grid.digits().begin());
    return grid;
}

class ScoringAnswerer final : public Answerer {
public:
    ScoringAnswerer(std::unique_ptr<Answerer> checker, const Budget& budget, Score* score)
        : checker_(std::move(checker)), budget_(budget), score_(score) {}

    void prepare(std::span<const Record> records) override { checker_->prepare(records); }

    Answer answer(const Record& record, std::size_t index) override {
        const bool is_readable = record.stated_solution && record.stated_solution_error.empty();
        Answer answer = is_readable ? checker_->answer(record, index) : answer_malformed(record);
        const CheckResult* const checked = answer.result.check;
        const bool has_verdict = answer.result.is_malformed || checked->verdict;
        // The verdict says it all, and a model may earn a million of them.
        if (has_verdict && !answer.result.is_malformed) answer.cause = {};
        if (score_ == nullptr || !has_verdict) return answer;

        Tally tally{.puzzles = 1, .malformed = answer.result.is_malformed ? 1U : 0U};
        const Grid& givens = record.puzzle.givens;
        tally.cells = givens.geometry().cell_count() - givens.filled_count();
        if (!answer.result.is_malformed) {
            const Verdict verdict = checked->verdict.value_or(Verdict::wrong);
            (verdict == Verdict::solved  ? tally.solved
             : verdict == Verdict::wrong ? tally.wrong
                                         : tally.incomplete) = 1;
            for (Cell cell = 0; cell < givens.geometry().cell_count(); ++cell) {
                const bool is_filled = givens[cell] == 0 && record.stated_solution.value()[cell] != 0;
                if (is_filled && !std::ranges::binary_search(checked->wrong, cell)) ++tally.right_cells;
            }
        }
        score_->add(checked->status == Status::unique ? grade_for(record.puzzle) : std::nullopt, tally);
        return answer;
    }

private:
    Answer answer_malformed(const Record& record) {
        unanswered_ = {
            .status = check(record.puzzle, record.puzzle.givens, budget_).status, .verdict = {}, .wrong = {}};
        Answer answer{results::result_for(record, unanswered_), Outcome::answered_no};
        if (unanswered_.status != Status::unique && unanswered_.status != Status::multiple) {
            answer.outcome = outcome_of(unanswered_.status);
            answer.cause = [&] { return diagnose(record, unanswered_.status, budget_); };
            return answer;
        }
        cause_ = record.stated_solution_error;
        if (cause_.empty()) cause_ = "there is nothing to check: give `attempt_column`, or a solution column";
        answer.result.is_malformed = true;
        answer.result.error = cause_;
        answer.cause = [this] { return cause_; };
        return answer;
    }

    std::optional<Grade> grade_for(const Puzzle& puzzle) {
        if (puzzle.geometry().side() > max_graded_side) return std::nullopt;
        // The hardest grade has no upper end, so its steps, which are by far the slowest, need not be found.
        const GradeInfo& hardest = grades(puzzle.is_variant() ? Scale::modern : Scale::explainer).back();
        const Grading grading = grader_.grade(
            puzzle, {.max_rating = Rating{hardest.lowest.tenths - 1}, .budget = budget_, .with_effort = false});
        if (grading.outcome == GradeOutcome::timeout) return std::nullopt;
        return grading.outcome == GradeOutcome::stuck ? hardest.grade : grading.grade();
    }

    std::unique_ptr<Answerer> checker_;
    Budget budget_;
    Score* score_;
    Grader grader_;
    CheckResult unanswered_;
    std::string cause_;
};

double share_in(std::uint64_t part, std::uint64_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
}

nlohmann::ordered_json figures_of(const Tally& tally) {
    return {{"puzzles", tally.puzzles},
            {"solved", tally.solved},
            {"incomplete", tally.incomplete},
            {"wrong", tally.wrong},
            {"malformed", tally.malformed},
            {"share_solved", share_in(tally.solved, tally.puzzles)},
            {"cells", tally.cells},
            {"right_cells", tally.right_cells},
            {"share_of_cells", share_in(tally.right_cells, tally.cells)}};
}

std::string score_line(Format format, std::string_view group, const Tally& tally) {
    if (format == Format::csv) {
        std::string line(group);
        for (const nlohmann::ordered_json& figure : figures_of(tally)) line += ',' + figure.dump();
        return line + '\n';
    }
    return fmt::format("{:<10}{:>11}{:>11}{:>8.1f}%{:>12.1f}%{:>12}{:>11}{:>11}\n", group,
                       base::with_commas(tally.puzzles), base::with_commas(tally.solved),
                       100 * share_in(tally.solved, tally.puzzles), 100 * share_in(tally.right_cells, tally.cells),
                       base::with_commas(tally.incomplete), base::with_commas(tally.wrong),
                       base::with_commas(tally.malformed));
}

}  // namespace

void take_attempt(std::string_view text, Record& record) {
    record.stated_solution.reset();
    record.stated_solution_error.clear();
    try {
        record.stated_solution = attempt_in(io::unguarded(text), record);
    } catch (const InputError& error) {
        record.stated_solution_error =
            "the attempt is malformed: " + boost::replace_first_copy(error.cause(), "the puzzle has", "it has");
    }
}

Tally& Tally::operator+=(const Tally& more) {
    for (const auto count : {&Tally::puzzles, &Tally::solved, &Tally::incomplete, &Tally::wrong, &Tally::malformed,
                             &Tally::cells, &Tally::right_cells}) {
        this->*count += more.*count;
    }
    return *this;
}

void Score::add(std::optional<Grade> grade, const Tally& tally) {
    const std::lock_guard lock(mutex_);
    by_grade_[grade] += tally;
}

void Score::note_if_left_out(const results::Result& result) {
    if (result.is_malformed || (result.check != nullptr && result.check->verdict)) return;
    const std::lock_guard lock(mutex_);
    ++left_out_;
}

std::string Score::written(Format format) const {
    Tally all;
    std::vector<std::pair<std::string, Tally>> groups;
    for (const auto& [grade, tally] : by_grade_) {
        all += tally;
        groups.emplace_back(grade ? name_of(*grade) : "ungraded", tally);
    }
    if (by_grade_.contains(std::nullopt)) std::ranges::rotate(groups, groups.begin() + 1);
    if (format == Format::jsonl) {
        nlohmann::ordered_json json = figures_of(all);
        json["left_out"] = left_out_;
        json["by_grade"] = nlohmann::ordered_json::object();
        for (const auto& [name, tally] : groups) json["by_grade"][name] = figures_of(tally);
        return json.dump() + '\n';
    }
    std::string text = "grade         puzzles     solved    share  cells right  incomplete      wrong  malformed\n";
    if (format == Format::csv) {
        text = "grade";
        const nlohmann::ordered_json figures = figures_of(all);
        for (const auto& figure : figures.items()) text += ',' + figure.key();
        text += '\n';
    }
    text += score_line(format, "all", all);
    for (const auto& [name, tally] : groups) text += score_line(format, name, tally);
    if (format == Format::csv || left_out_ == 0) return text;
    return text +
           fmt::format("\nLeft out as unreadable, impossible or out of time: {}\n", base::counted(left_out_, "puzzle"));
}

AnswererMaker scoring_answerers(const Arguments& arguments, Score* score) {
    arguments.allow_one_of({"attempt", "attempt_column"});
    arguments.allow_one_of({"attempt", "summary"});
    return [checkers = check_answerers(arguments), budget = budget_of(arguments), score] {
        return std::make_unique<ScoringAnswerer>(checkers(), budget, score);
    };
}

}  // namespace quadrille::service
