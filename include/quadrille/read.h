// Reading puzzles in any of the layouts of docs/formats.md.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/grid.h"
#include "quadrille/symbols.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// Settles what a file leaves open.
struct ReadOptions {
    /// The grid's side (`--size`), or its box shape (`--box`).
    std::optional<int> side{};
    std::optional<Geometry> geometry{};
    /// The symbols of the digits in order (`--symbols`), with ranges such as `0-F`; or `numbers`; or empty to
    /// detect them.
    std::string symbols{};
    /// The name or number of a table's puzzle column (`--column`), or empty to detect it. The solution's column may
    /// follow a comma.
    std::string column{};
    /// Ends a wait for input when set.
    const std::atomic<bool>* cancel = nullptr;
    /// Whether `Record::stated_solution` is used. If so, a grid from a pipe is held until it is known whether its
    /// solution follows.
    bool needs_solutions = true;
    /// Rules with no clues of their own, to add to every puzzle (`--rules`), as in `diagonal,anti-knight`.
    std::string rules{};
};

/// One puzzle of a file, or the reason why it could not be read.
struct Record {
    Puzzle puzzle;
    Symbols symbols;
    /// The line on which it starts, or on which its error is; from 1.
    std::uint64_t line = 0;
    /// Its id or label, in UTF-8; empty if it has none.
    std::string id;
    /// The solution that the file states, unchecked.
    std::optional<Grid> stated_solution;
    /// Why the stated solution could not be read, in which case there is none; or that the file states another, which
    /// differs. The puzzle is still good.
    std::string stated_solution_error;
    /// Why it is malformed; empty for a good record.
    std::string error;
    /// A likely cause, worth showing if the puzzle proves to have no unique solution.
    std::string note;
    /// What was passed over and may be a rule, such as a drawing. Worth showing whatever the answer.
    std::string warning;

    [[nodiscard]] bool is_valid() const { return error.empty(); }
};

/// Streams the records of a file. A fault in one record is in that record; a fault of the whole input, such as a
/// truncated archive, is an InputError thrown after the records before it.
class Reader {
public:
    /// The path `-` is standard input.
    explicit Reader(const std::string& path, const ReadOptions& options = {});
    Reader(Reader&& other) noexcept;
    Reader& operator=(Reader&& other) noexcept;
    ~Reader();

    /// False at the end.
    bool next(Record& record);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Every record of `text`. Throws InputError if it holds none.
[[nodiscard]] std::vector<Record> parse_records(std::string_view text, const ReadOptions& options = {});
/// The one good record of `text`. Throws InputError if it is malformed, or if there are none or several.
[[nodiscard]] Record parse_record(std::string_view text, const ReadOptions& options = {});

}  // namespace quadrille
#pragma GCC visibility pop
