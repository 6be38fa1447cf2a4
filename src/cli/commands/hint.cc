#include <fmt/core.h>

#include "cli/attempt.h"
#include "cli/corpus.h"
#include "cli/step_text.h"

namespace quadrille::cli {
namespace {

class HintAnswerer final : public Answerer {
public:
    HintAnswerer(const Arguments& arguments, AttemptSource& attempt)
        : cell_(arguments.text("--cell")), budget_(budget_of(arguments)), attempt_(attempt) {}

    void answer(const Record& record, std::size_t /*index*/, Reply& reply) override {
        HintOptions options{.symbols = record.symbols, .budget = budget_};
        if (cell_) options.cell = record.puzzle.geometry().parse_cell(*cell_);
        const Hint found = hint(record.puzzle, attempt_.read(record).value_or(record.puzzle.givens), options);
        const Status status = found.check.status;
        reply.count(status);
        if (status == Status::stuck) {
            reply.complain(record, Outcome::answered_no, [] { return "no technique applies here"; });
        } else if (status != Status::unique) {
            complain_of_puzzle(record, status, budget_, reply);
        }
        if (found.check.verdict == Verdict::wrong && !found.revealed) reply.raise(Outcome::answered_no);
        if (!reply.wants_text()) return reply.add(io::result_for(record, found));
        reply.text() += text_of(found, record);
    }

private:
    static std::string text_of(const Hint& found, const Record& record) {
        if (found.revealed) return record.symbols.symbol(found.revealed->digit) + '\n';
        if (!found.steps.empty()) return numbered_steps(found.steps);
        const bool is_about_the_puzzle = found.check.status != Status::unique && found.check.verdict != Verdict::wrong;
        return is_about_the_puzzle ? fmt::format("{}\n", name_of(found.check.status))
                                   : verdict_text(record.puzzle.geometry(), found.check) + '\n';
    }

    std::optional<std::string> cell_;
    Budget budget_;
    AttemptSource& attempt_;
};

void run_hint(const Arguments& arguments, Console& console) {
    AttemptSource attempt(arguments);
    using enum io::Key;
    run_corpus(arguments, console,
               {.make_answerer = [&] { return std::make_unique<HintAnswerer>(arguments, attempt); },
                .columns = {id, puzzle, box, status, verdict, wrong, steps, symbol, error}});
}

}  // namespace

Command hint_command() {
    return {.name = "hint",
            .summary = "Give the easiest next step from your own position",
            .operands = "[FILE|PUZZLE]",
            .description =
                "Points out any wrong entries first. Otherwise explains the easiest next step\n"
                "and, if that only removes candidates, those that follow it up to a placement.",
            .options = joined({{attempt_option(), {"--cell", "CELL", "Reveal only this cell's symbol, as in r5c3"}},
                               corpus_options(),
                               {timeout_option()}}),
            .examples = {"quadrille hint puzzle.txt --attempt mine.txt", "quadrille hint puzzle.txt --cell r5c3"},
            .run = run_hint};
}

}  // namespace quadrille::cli
