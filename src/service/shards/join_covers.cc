#include <fmt/core.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "base/message.h"
#include "base/number.h"
#include "quadrille/error.h"
#include "service/covers/cover_format.h"
#include "service/shards/join.h"

namespace quadrille::service {
namespace {

std::string_view leading_digits(std::string_view text) { return text.substr(0, text.find_first_not_of("0123456789")); }

void sum_counts(ShardSet& set, Output& output) {
    const Format format = format_of(set.job);
    boost::multiprecision::cpp_int sum = 0;
    for (ShardReader& shard : set.shards) {
        std::string result;
        shard.next(result);
        if (format == Format::jsonl) result = nlohmann::json::parse(result).at("count").get<std::string>();
        const std::string digits(leading_digits(result));
        if (digits.empty()) throw InputError(shard.path(), shard.line(), "expected a count");
        sum += boost::multiprecision::cpp_int(digits);
    }
    CoverResult total;
    if (const std::optional<std::uint64_t> limit = set.job.number("limit"); limit && sum >= *limit) {
        sum = *limit;
        total.ending = CoverEnding::enough;
    }
    total.exact_count = sum.str();
    const CoverProblem no_problem;
    output.write(CoverFormat(no_problem, format, false).count(total));
}

/// Nothing if the shard has no solution.
std::optional<std::uint64_t> cost_in(std::string_view answer, Format format) {
    if (format == Format::jsonl) {
        const nlohmann::json json = nlohmann::json::parse(answer);
        return json.contains("cost") ? std::optional(json.at("cost").get<std::uint64_t>()) : std::nullopt;
    }
    if (format == Format::csv) {
        // A row ends `,cost,status,complete`, and a user's names come before those.
        for (int column = 0; column < 2; ++column) answer = answer.substr(0, answer.rfind(','));
        answer.remove_prefix(answer.rfind(',') + 1);
    }
    return base::parse_number<std::uint64_t>(leading_digits(answer));
}

/// False if no shard has a solution.
bool choose_cheapest(ShardSet& set, Output& output) {
    const Format format = format_of(set.job);
    std::multimap<std::uint64_t, std::string> answers;
    std::string no_solution;
    for (ShardReader& shard : set.shards) {
        for (std::string answer; shard.next(answer);) {
            // In text, the options follow the cost on a line of their own.
            if (std::string options; format == Format::text && shard.next(options)) answer += options;
            const std::optional<std::uint64_t> cost = cost_in(answer, format);
            cost ? static_cast<void>(answers.emplace(*cost, answer)) : static_cast<void>(no_solution = answer);
            if (answers.size() > set.job.number("limit").value_or(1)) answers.erase(std::prev(answers.end()));
        }
    }
    std::string text = answers.empty() ? set.header + no_solution : set.header;
    for (const auto& [cost, answer] : answers) text += answer;
    output.write(text);
    return !answers.empty();
}

/// False if no shard has a solution.
bool join_solutions(ShardSet& set, Output& output) {
    const std::uint64_t limit = set.job.number("limit").value_or(std::numeric_limits<std::uint64_t>::max());
    JoinBuffer solutions(output, set);
    const bool are_drawn = set.job.command == "tile" && format_of(set.job) == Format::text;
    for (ShardReader& shard : set.shards) {
        for (std::string solution; solutions.count() < limit && shard.next(solution);) {
            for (std::string line; are_drawn && shard.next(line) && line != "\n";) solution += line;
            solutions.add(are_drawn && solutions.count() > 0 ? '\n' + solution : solution);
        }
    }
    solutions.flush();
    return solutions.count() > 0;
}

}  // namespace

void join_covers(ShardSet& set, Output& output, Reporter& reporter) {
    if (set.job.has("estimate")) throw Error("estimates are not merged; run cover `estimate` without `shard`");
    if (set.job.has("count")) {
        sum_counts(set, output);
    } else if (!(set.job.has("min_cost") ? choose_cheapest(set, output) : join_solutions(set, output))) {
        reporter.raise(Outcome::answered_no);
        reporter.note("there is no solution");
    }
    reporter.summary(fmt::format("joined {}", base::counted(set.shards.size(), "shard")));
}

}  // namespace quadrille::service
