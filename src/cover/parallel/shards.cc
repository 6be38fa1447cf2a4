#include "cover/parallel/shards.h"

#include <algorithm>
#include <deque>

#include "base/budget_meter.h"
#include "base/random.h"

namespace quadrille::cover {
namespace {

/// Parts differ greatly in size, so each shard gets many, at random.
constexpr std::uint64_t parts_per_shard = 64;
/// Every machine repeats the splitting, which reads the matrix once for each split. This is a few seconds' worth.
constexpr std::uint64_t most_uses_read = 400'000'000;

std::int64_t ways_to_branch(const Matrix& matrix, Index item) {
    return std::ssize(matrix.members(item)) + 1 - matrix.bounds(item).lower;
}

/// The item with the fewest ways, of those that have options or need them.
std::optional<Index> item_to_split_on(const Matrix& rest) {
    std::optional<Index> best;
    for (Index item = 0; item < rest.primary_count(); ++item) {
        if (rest.members(item).empty() && rest.bounds(item).lower == 0) continue;
        if (!best || ways_to_branch(rest, item) < ways_to_branch(rest, *best)) best = item;
    }
    return best;
}

/// Appends a part for each branch of the item: that this option is the first of the item's, or that none is used.
void split_part(Part part, const Matrix& rest, Index item, std::deque<Part>& parts) {
    const std::span<const Member> members = rest.members(item);
    const bool takes_only_one = rest.bounds(item) == CoverBounds{};
    for (std::int64_t branch = 0; branch < ways_to_branch(rest, item); ++branch) {
        parts.push_back(part);
        if (branch == std::ssize(members)) break;
        const Index option = rest.origin(members[branch].option);
        parts.back().taken.push_back(option);
        if (!takes_only_one) part.excluded.push_back(option);
    }
}

}  // namespace

std::optional<std::vector<Part>> parts_of_shard(const Matrix& matrix, Shard shard, const Budget& budget) {
    if (shard.count == 1) return std::vector<Part>(1);
    base::BudgetMeter meter(budget);
    std::deque<Part> parts(1);
    std::vector<Part> solved;
    const std::uint64_t size = std::uint64_t{matrix.use_count()} + matrix.item_count() + 100;
    for (std::uint64_t read = 0; !parts.empty(); read += size) {
        const std::uint64_t wanted = shard.count * (read < most_uses_read ? parts_per_shard : 1);
        if (parts.size() + solved.size() >= wanted || read >= 4 * most_uses_read) break;
        if (!meter.check()) return std::nullopt;
        Part part = std::move(parts.front());
        parts.pop_front();
        const Matrix rest = matrix_of_part(matrix, part);
        if (const std::optional<Index> item = item_to_split_on(rest)) {
            split_part(std::move(part), rest, *item, parts);
        } else {
            solved.push_back(std::move(part));
        }
    }

    // The parts are in order of depth, and so roughly of size. Dealing each round in a fresh order keeps a pattern in
    // the problem from falling to one shard.
    parts.insert(parts.end(), solved.begin(), solved.end());
    std::vector<Part> owned;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (shard.owns(index + base::mix(index / shard.count) % shard.count)) owned.push_back(std::move(parts[index]));
    }
    return owned;
}

Matrix matrix_of_part(const Matrix& matrix, const Part& part) {
    std::vector<bool> settled(matrix.option_count());
    for (const Index option : part.taken) settled[option] = true;
    for (const Index option : part.excluded) settled[option] = true;
    std::vector<Index> kept = matrix.usable_options();
    std::erase_if(kept, [&](Index option) { return settled[option]; });
    return matrix.after(part.taken, kept);
}

}  // namespace quadrille::cover
