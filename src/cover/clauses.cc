#include "cover/clauses.h"

#include <algorithm>
#include <array>
#include <vector>

namespace quadrille::cover {
namespace {

/// Up to this many literals are kept apart pair by pair. More are put in groups, each with a variable that stands for
/// it (Klieber and Kwon's commander encoding).
constexpr std::size_t most_paired = 7;
constexpr std::size_t group_size = 3;

/// How far a counter must count to check an item's bounds. 0 if it needs none.
std::size_t counter_height(const Matrix& matrix, Index item) {
    const CoverBounds bounds = matrix.bounds(item);
    if (bounds.upper > 1 && bounds.upper < matrix.members(item).size()) return std::size_t{bounds.upper} + 1;
    return bounds.lower > 1 ? bounds.lower : 0;
}

class ClauseEncoder {
public:
    ClauseEncoder(const Matrix& matrix, const ClauseSink& add)
        : matrix_(matrix), add_(add), variables_(static_cast<int>(matrix.option_count())) {}

    int run() {
        for (Index option = 0; option < matrix_.option_count(); ++option) {
            if (matrix_.uses(option).empty()) add_(std::array{-variable_of(option)});
        }
        for (Index item = 0; item < matrix_.item_count(); ++item) {
            item < matrix_.primary_count() ? add_primary(item) : add_secondary(item);
        }
        return variables_;
    }

private:
    static int variable_of(Index option) { return static_cast<int>(option) + 1; }

    void add_primary(Index item) {
        const CoverBounds bounds = matrix_.bounds(item);
        std::vector<int> options;
        for (const Member member : matrix_.members(item)) options.push_back(variable_of(member.option));
        if (bounds.lower > options.size()) return add_({});
        if (bounds.lower > 0) add_(options);
        if (bounds.upper == 1) return add_at_most_one(std::move(options));
        const std::size_t height = counter_height(matrix_, item);
        if (height == 0) return;
        const std::vector<int> more_than = add_counter(options, height);
        if (bounds.lower > 1) add_(std::array{more_than[bounds.lower - 1]});
        if (bounds.upper < height) add_(std::array{-more_than[bounds.upper]});
    }

    /// The options that give the item one colour count as one between them.
    void add_secondary(Index item) {
        std::vector<Member> members(matrix_.members(item).begin(), matrix_.members(item).end());
        std::ranges::stable_sort(members, {}, &Member::colour);
        std::vector<int> rivals;
        std::vector<int> alike;
        for (std::size_t place = 0; place < members.size(); ++place) {
            alike.push_back(variable_of(members[place].option));
            if (place + 1 < members.size() && !colours_clash(members[place].colour, members[place + 1].colour))
                continue;
            rivals.push_back(add_disjunction(alike));
            alike.clear();
        }
        add_at_most_one(std::move(rivals));
    }

    /// Returns a literal that holds if and only if one of these does.
    int add_disjunction(std::span<const int> literals) {
        if (literals.size() == 1) return literals.front();
        const int any = ++variables_;
        clause_.assign(literals.begin(), literals.end());
        clause_.push_back(-any);
        add_(clause_);
        for (const int literal : literals) add_(std::array{-literal, any});
        return any;
    }

    void add_at_most_one(std::vector<int> literals) {
        std::size_t done = 0;
        for (; literals.size() - done > most_paired; done += group_size) {
            const std::span<const int> group = std::span(literals).subspan(done, group_size);
            add_pairs(group);
            literals.push_back(add_disjunction(group));
        }
        add_pairs(std::span(literals).subspan(done));
    }

    void add_pairs(std::span<const int> literals) {
        for (std::size_t second = 1; second < literals.size(); ++second) {
            for (const int first : literals.first(second)) add_(std::array{-first, -literals[second]});
        }
    }

    /// Bailleux and Boufkhad's totaliser. Literal k of the result holds if and only if more than k of these do.
    std::vector<int> add_counter(std::span<const int> literals, std::size_t height) {
        if (literals.size() == 1) return {literals.front()};
        const std::vector<int> left = add_counter(literals.first(literals.size() / 2), height);
        const std::vector<int> right = add_counter(literals.subspan(literals.size() / 2), height);
        std::vector<int> sum(std::min(height, literals.size()));
        for (int& literal : sum) literal = ++variables_;
        for (std::size_t some = 0; some <= left.size(); ++some) {
            for (std::size_t more = 0; more <= right.size() && some + more <= sum.size(); ++more) {
                if (some + more > 0) {
                    add_those({some > 0 ? -left[some - 1] : 0, more > 0 ? -right[more - 1] : 0, sum[some + more - 1]});
                }
                if (some + more < sum.size()) {
                    add_those({some < left.size() ? left[some] : 0, more < right.size() ? right[more] : 0,
                               -sum[some + more]});
                }
            }
        }
        return sum;
    }

    /// A literal of 0 is false.
    void add_those(std::array<int, 3> literals) {
        add_({literals.begin(), std::remove(literals.begin(), literals.end(), 0)});
    }

    const Matrix& matrix_;
    const ClauseSink& add_;
    int variables_;
    std::vector<int> clause_;
};

}  // namespace

int encode_clauses(const Matrix& matrix, const ClauseSink& add) { return ClauseEncoder(matrix, add).run(); }

double estimate_clauses(const Matrix& matrix) {
    double clauses = 3.5 * matrix.use_count() + matrix.item_count();
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        clauses += 3.0 * static_cast<double>(counter_height(matrix, item) * matrix.members(item).size());
    }
    return clauses;
}

}  // namespace quadrille::cover
