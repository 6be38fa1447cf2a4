// Exact cover: choose options so that every item is used as often as it asks to be.
//
//     CoverProblem problem;
//     for (const char* name : {"a", "b", "c"}) problem.add_item(name);
//     problem.add_option({"a", "b"});
//     problem.add_option({"c"});
//     visit_covers(problem, [](std::span<const CoverIndex> options) { ...; return true; });
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "quadrille/budget.h"
#include "quadrille/isa.h"

#pragma GCC visibility push(default)
namespace quadrille {

/// Numbers items and options from 0, and colours from 1, in the order in which they were added.
using CoverIndex = std::uint32_t;

/// How many of a solution's options use a primary item. Both ends are included.
struct CoverBounds {
    std::uint32_t lower = 1;
    std::uint32_t upper = 1;

    friend constexpr bool operator==(CoverBounds, CoverBounds) = default;
};

struct CoverItem {
    std::string name;
    /// A secondary item is used at most once, or else by any number of options that give it the same colour.
    bool secondary = false;
    /// Of a primary item.
    CoverBounds bounds;
};

/// An option's use of an item.
struct CoverUse {
    CoverIndex item = 0;
    /// From `CoverProblem::colour`, or 0 for none.
    CoverIndex colour = 0;
};

/// A method that throws Error leaves the items and options as they were.
class CoverProblem {
public:
    /// Adds a primary item. A name has no white space, `:` or `|`; an item that is used only by number needs none.
    /// Throws Error for a bad or repeated name, or for bounds that are reversed or end at 0.
    CoverIndex add_item(std::string_view name = {}, CoverBounds bounds = {});
    CoverIndex add_secondary_item(std::string_view name = {});
    /// The number of a colour, which is added if it is new. Throws Error for a bad name.
    CoverIndex colour(std::string_view name);

    /// Adds an option. One with no primary item keeps its number, but is never chosen.
    /// Throws Error if it is empty, or for an unknown item or colour, a repeated item or a coloured primary item.
    CoverIndex add_option(std::span<const CoverUse> uses, std::uint64_t cost = 0);
    /// The same by name: each word is `item` or `item:colour`.
    CoverIndex add_option(std::span<const std::string> words, std::uint64_t cost = 0);
    CoverIndex add_option(std::initializer_list<std::string_view> words, std::uint64_t cost = 0);
    /// Makes room for so many options and uses in all, which speeds up the building of a large problem.
    void reserve(std::size_t options, std::size_t uses);
    /// Looks up `item` or `item:colour`. Throws Error.
    CoverUse parse_use(std::string_view word);

    [[nodiscard]] std::span<const CoverItem> items() const { return items_; }
    [[nodiscard]] std::optional<CoverIndex> find_item(std::string_view name) const;
    [[nodiscard]] const std::string& colour_name(CoverIndex number) const { return colours_.at(number - 1); }

    [[nodiscard]] CoverIndex option_count() const { return static_cast<CoverIndex>(costs_.size()); }
    [[nodiscard]] std::span<const CoverUse> uses(CoverIndex option) const;
    [[nodiscard]] std::uint64_t cost(CoverIndex option) const { return costs_.at(option); }
    /// Throws Error if the sum does not fit in 64 bits.
    [[nodiscard]] std::uint64_t total_cost(std::span<const CoverIndex> options) const;

private:
    CoverIndex add(CoverItem item);
    void check(std::span<const CoverUse> uses);

    std::vector<CoverItem> items_;
    std::vector<std::string> colours_;
    std::unordered_map<std::string, CoverIndex> item_numbers_;
    std::unordered_map<std::string, CoverIndex> colour_numbers_;
    std::vector<CoverUse> uses_;
    std::vector<CoverIndex> ends_;
    std::vector<std::uint64_t> costs_;
    /// For each item, the last call of `check` that met it.
    std::vector<std::uint64_t> last_check_;
    std::uint64_t checks_ = 0;
};

/// Reads the text format of Knuth's DLX programs; also a 0/1 matrix, and the `< items >` format of MiniExact.
/// `warn` hears of options that can never be chosen. Throws InputError, naming `file`, for the first error. Each
/// further error adds a line to its cause.
[[nodiscard]] CoverProblem read_dlx(std::string_view text, const std::string& file = {},
                                    const std::function<void(std::uint64_t line, std::string_view cause)>& warn = {});
/// Items with no name are given one. Throws Error if there is no primary item, which the format cannot express.
[[nodiscard]] std::string write_dlx(const CoverProblem& problem);
/// The same. `warn` hears of each name over 8 bytes and each colour over 1, which Knuth's own programs refuse.
[[nodiscard]] std::string write_dlx(const CoverProblem& problem,
                                    const std::function<void(std::string_view cause)>& warn);
/// DIMACS CNF with one model for each solution, in which variable N + 1 says that option N is chosen. Costs are left
/// out. Throws Error if the multiplicities would take more than 100 million clauses.
[[nodiscard]] std::string write_cnf(const CoverProblem& problem);
/// A 0/1 program in MPS format, whose column `X1` is option 0, and whose row `R1` is item 0.
[[nodiscard]] std::string write_mps(const CoverProblem& problem);
/// One option as its line of DLX text, with no line end.
[[nodiscard]] std::string spell_option(const CoverProblem& problem, CoverIndex option);

struct CoverStrategyInfo {
    std::string_view name;
    std::string_view summary;
};

/// Every strategy, `auto` first. Each of them solves every kind of problem.
[[nodiscard]] std::vector<CoverStrategyInfo> cover_strategies();

struct CoverProgress {
    /// The share of the search tree that is done, from 0 to 1, taking the branches of each node to be equal.
    double explored = 0;
    std::uint64_t nodes = 0;
    std::uint64_t solutions = 0;
    /// In a search for the cheapest: the least cost found so far, and a cost that no solution is below.
    std::optional<std::uint64_t> best_cost{};
    std::uint64_t lower_bound = 0;
};

struct CoverSettings {
    /// A name from `cover_strategies()`.
    std::string strategy = "auto";
    /// Visiting and counting end after this many solutions. With a limit of 1, `auto` runs a portfolio of searches.
    std::optional<std::uint64_t> limit{};
    /// 0 uses every core. With one thread, solutions come in the same order on every run.
    int threads = 1;
    /// Shards are the same whatever the other settings, and on every machine.
    Shard shard{};
    /// Whether to remember the counts of subproblems, and the bytes that they and other caches may take.
    bool memo = true;
    std::size_t memory = std::size_t{1} << 30;
    /// Forces a vector kernel.
    std::optional<Isa> isa{};
    Budget budget{};
    /// Called about ten times a second, by one thread at a time.
    std::function<void(const CoverProgress&)> progress{};
    /// Picks another portfolio search, or other samples.
    std::uint64_t seed = 0;
    /// A file in which counting and the searches for the cheapest keep their state, and from which they go on if it
    /// exists. They throw InputError if it is from another problem, question or shard, and Error if it cannot be
    /// written. The other searches throw Error if it is set.
    std::string checkpoint{};
};

enum class CoverEnding : std::uint8_t {
    exhausted,  ///< The whole problem, or shard, was searched.
    enough,     ///< The limit was reached, or the visitor said to stop.
    timeout,    ///< The budget ran out. The result holds what was found until then.
};

struct CoverStats {
    /// The strategy that ran, or the member of a race that won it: also `weighted`, `scaled`, `sat` or `lp`. It is
    /// `auto` only if the search was stopped before it had chosen.
    std::string strategy;
    std::uint64_t nodes = 0;
    /// Links changed, by the strategy that has links.
    std::uint64_t updates = 0;
    /// Branches taken while others were left to try.
    std::uint64_t guesses = 0;
    /// Subproblems answered from memory.
    std::uint64_t memo_hits = 0;
    double seconds = 0;
};

struct CoverResult {
    CoverEnding ending = CoverEnding::exhausted;
    /// The number of solutions found, or the largest value of this type if that is less.
    std::uint64_t count = 0;
    /// The same number in decimal, however large.
    std::string exact_count = "0";
    CoverStats stats;
};

struct CoverSolution {
    /// Ascending.
    std::vector<CoverIndex> options;
    std::uint64_t cost = 0;
};

struct CheapestCover {
    CoverEnding ending = CoverEnding::exhausted;
    /// The cheapest solution found. None is cheaper if the search is `exhausted`.
    std::optional<CoverSolution> solution;
    CoverStats stats;
    /// No solution costs less. It is the solution's cost once that is proved to be the least.
    std::uint64_t lower_bound = 0;
};

struct CheapestCovers {
    CoverEnding ending = CoverEnding::exhausted;
    /// The cheapest found, in order of cost. Fewer than were asked for, if there are no more or the budget ran out.
    std::vector<CoverSolution> solutions;
    CoverStats stats;
    /// No other solution costs less, so those that cost at most this are in their true places.
    std::uint64_t lower_bound = 0;
};

struct CoverEstimate {
    CoverEnding ending = CoverEnding::exhausted;
    /// Fewer than were asked for, if the budget ran out.
    std::uint64_t probes = 0;
    /// The size of the strategy's search tree, with nothing remembered.
    long double nodes = 0;
    long double solutions = 0;
    /// The standard errors of those two means. Lopsided trees make them look smaller than they are.
    long double nodes_error = 0;
    long double solutions_error = 0;
    CoverStats stats;
};

/// Is shown a solution's options, ascending, and returns false to stop. It is called by one thread at a time.
using CoverVisitor = std::function<bool(std::span<const CoverIndex> options)>;

// The searches throw Error for an unknown strategy, a kernel that the processor lacks, or a shard that does not exist.

CoverResult visit_covers(const CoverProblem& problem, const CoverVisitor& visit, const CoverSettings& settings = {});
[[nodiscard]] CoverResult count_covers(const CoverProblem& problem, const CoverSettings& settings = {});
/// Also throws Error if the least cost does not fit in 64 bits.
[[nodiscard]] CheapestCover cheapest_cover(const CoverProblem& problem, const CoverSettings& settings = {});
/// The `count` cheapest. Throws Error if `count` is 0, or one of their costs does not fit in 64 bits.
[[nodiscard]] CheapestCovers cheapest_covers(const CoverProblem& problem, std::uint64_t count,
                                             const CoverSettings& settings = {});
/// Shows `samples` solutions, each drawn uniformly and independently, so they may repeat. It first counts the
/// solutions, and the result has that count. The draws depend on the seed and the strategy, but not on the threads.
CoverResult sample_covers(const CoverProblem& problem, std::uint64_t samples, const CoverVisitor& visit,
                          const CoverSettings& settings = {});
/// Predicts the outcome of a full search from random walks down its tree, on one thread.
[[nodiscard]] CoverEstimate estimate_covers(const CoverProblem& problem, std::uint64_t probes, std::uint64_t seed = 0,
                                            const CoverSettings& settings = {});

}  // namespace quadrille
#pragma GCC visibility pop
