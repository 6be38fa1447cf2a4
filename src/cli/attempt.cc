#include "cli/attempt.h"

#include <fmt/core.h>

#include "cli/input.h"
#include "cli/signals.h"
#include "io/diagnosis.h"
#include "quadrille/error.h"

namespace quadrille::cli {

Option attempt_option() {
    return {"--attempt", "GRID", "Your digits so far, typed or in a file; the givens may be left out"};
}

std::optional<Grid> AttemptSource::read(const Record& puzzle) {
    if (!operand_) return std::nullopt;
    const std::lock_guard lock(mutex_);
    if (grid_) return grid_;
    const Geometry geometry = puzzle.puzzle.geometry();
    ReadOptions options{.side = geometry.side(), .geometry = geometry, .cancel = &stop_flag()};
    if (puzzle.symbols != Symbols()) options.symbols = puzzle.symbols.alphabet();
    try {
        grid_ = read_one(*operand_, options, "--attempt").record.puzzle.givens;
    } catch (const InputError& error) {
        const bool is_typed = error.file() != *operand_ && *operand_ != "-";
        throw Error(fmt::format("the attempt cannot be read: {}", is_typed ? error.cause() : error.what()));
    }
    return grid_;
}

std::string verdict_text(Geometry geometry, const CheckResult& result) {
    if (!result.verdict) return std::string(name_of(result.status));
    return fmt::format("{}{}{}", name_of(*result.verdict), result.wrong.empty() ? "" : " ",
                       io::cells_text(geometry, result.wrong));
}

void complain_of_puzzle(const Record& record, Status status, const Budget& budget, Reply& reply) {
    reply.complain(record, outcome_of(status), [&] {
        SolveResult result;
        result.status = status;
        return io::diagnose(record,
                            status == Status::multiple ? Solver({.budget = budget}).solve(record.puzzle) : result);
    });
}

}  // namespace quadrille::cli
