// Scoring the answers of another solver, or of a model.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "service/options/values.h"
#include "service/puzzles/answerer.h"

namespace quadrille::service {

/// Makes this text the stated solution of a good record, or says in the record why it is malformed.
void take_attempt(std::string_view text, Record& record);

struct Tally {
    std::uint64_t puzzles = 0;
    std::uint64_t solved = 0;
    std::uint64_t incomplete = 0;
    std::uint64_t wrong = 0;
    std::uint64_t malformed = 0;
    /// The cells that the puzzles leave empty, and those of them that were filled rightly.
    std::uint64_t cells = 0;
    std::uint64_t right_cells = 0;

    Tally& operator+=(const Tally& more);
};

class Score {
public:
    /// These two are safe to call from several threads. A puzzle that cannot be graded has no grade.
    void add(std::optional<Grade> grade, const Tally& tally);
    /// Counts a result with no verdict: the puzzle is unreadable, has no solution or ran out of time.
    void note_if_left_out(const results::Result& result);

    /// A table in text or CSV, or one object of JSON.
    [[nodiscard]] std::string written(Format format) const;

private:
    std::mutex mutex_;
    std::map<std::optional<Grade>, Tally> by_grade_;
    std::uint64_t left_out_ = 0;
};

/// `check` on each record's stated solution, where one that cannot be read is `malformed` and no error. Each answer
/// goes to `score` too, unless that is null.
[[nodiscard]] AnswererMaker scoring_answerers(const Arguments& arguments, Score* score);

}  // namespace quadrille::service
