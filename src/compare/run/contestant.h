// Who takes part: strategies of the library, and whole programs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compare/results.h"

namespace quadrille::compare {

inline constexpr std::string_view threads_placeholder = "{threads}";

struct Contestant {
    enum class Role : std::uint8_t {
        strategy,  ///< `how` names a strategy, which is timed inside this process.
        own,       ///< `how` is the path of Quadrille itself.
        external,  ///< `how` is a shell command.
    };

    std::string name;
    Role role = Role::strategy;
    std::string how{};

    [[nodiscard]] bool is_program() const { return role != Role::strategy; }
    /// Whether an outside solver's command has a place for the number of threads.
    [[nodiscard]] bool takes_threads() const { return how.find(threads_placeholder) != std::string::npos; }
};

/// Every strategy for this kind of problem. One that has variants is listed once for each.
[[nodiscard]] std::vector<std::string> strategy_names(Kind kind);
/// Whether there is such a strategy, with or without a variant.
[[nodiscard]] bool is_strategy(std::string_view name, Kind kind);

/// Reads `NAME=COMMAND`. Throws Error.
[[nodiscard]] Contestant parse_external(std::string_view text);

/// The contestants that a user asked for.
class ContestantList {
public:
    /// No strategies means all of them. Any outside solver brings in the program at `own_path` too.
    /// Throws Error for an unknown strategy.
    ContestantList(std::vector<std::string> strategies, const std::vector<Contestant>& outside,
                   const std::string& own_path);

    /// With distinct names: a second `dlx` is `dlx#2`.
    [[nodiscard]] std::vector<Contestant> of_kind(Kind kind) const;
    /// Whether anyone in it can take this kind of problem.
    [[nodiscard]] bool takes(Kind kind) const;

private:
    std::vector<std::string> strategies_;
    std::vector<Contestant> programs_;
};

/// Returns `name`, with `#2`, `#3`... added if it is taken, and marks the result as taken.
[[nodiscard]] std::string distinct_name(const std::string& name, std::vector<std::string>& taken);

}  // namespace quadrille::compare
