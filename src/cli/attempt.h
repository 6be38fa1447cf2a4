// A player's attempt, as `hint` and `check` take it.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "cli/command.h"
#include "cli/reply.h"
#include "quadrille/assist.h"
#include "quadrille/read.h"

namespace quadrille::cli {

[[nodiscard]] Option attempt_option();

/// The value of `--attempt`: a file, or a typed grid. Safe to use from several threads.
class AttemptSource {
public:
    explicit AttemptSource(const Arguments& arguments) : operand_(arguments.text("--attempt")) {}

    /// Reads it, once only since it may be a pipe, in the shape and symbols of its puzzle. Nothing if the option is not
    /// given. Throws Error.
    [[nodiscard]] std::optional<Grid> read(const Record& puzzle);

private:
    std::optional<std::string> operand_;
    std::mutex mutex_;
    std::optional<Grid> grid_;
};

/// As in `incomplete` or `wrong r1c2 r7c7`; with no verdict, the puzzle's status.
[[nodiscard]] std::string verdict_text(Geometry geometry, const CheckResult& result);

/// Says why a puzzle has no unique solution.
void complain_of_puzzle(const Record& record, Status status, const Budget& budget, Reply& reply);

}  // namespace quadrille::cli
