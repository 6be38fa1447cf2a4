// Innies and outies. Houses that share no cell have a known total, and taking known sums from it leaves other sums.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "variants/search/plan.h"

namespace quadrille::variants {
namespace {

/// A known sum that reaches into an area with so many cells, whose factors are `sign`.
struct Piece {
    const Sum* sum;
    int sign;
    int inside;
};

class SumDeriver {
public:
    SumDeriver(Plan& plan, const Exclusions& exclusions)
        : plan_(plan), exclusions_(exclusions), known_(plan.model.sums), area_(plan.model.domains.size()) {
        for (const Group& group : plan.model.groups) {
            if (group.sum != 0) known_.push_back(normalised(terms_of(span_of(group.cells)), group.sum));
        }
        for (const Sum& sum : known_) {
            seen_.insert(sum.terms);
            for (const auto [cell, factor] : sum.terms)
                are_all_cages_ = are_all_cages_ && factor == 1 && area_[cell]++ == 0;
        }
    }

    void run() {
        const Model& model = plan_.model;
        for (const Cells& house : model.houses) examine({&house});
        if (model.geometry.corners().size() > 1) return;
        // The rows come first, and then the columns.
        const std::size_t side = model.digits();
        for (std::size_t first = 0; first < 2 * side; ++first) {
            std::vector<const Cells*> run{&model.houses[first]};
            for (std::size_t line = first + 1; line % side != 0; ++line) {
                run.push_back(&model.houses[line]);
                examine(run);
            }
        }
        constexpr std::size_t most_paired_houses = 64;
        const std::size_t end = std::min(model.houses.size(), 2 * side + most_paired_houses);
        for (std::size_t first = 2 * side; first < end; ++first) {
            for (std::size_t second = first + 1; second < end; ++second)
                examine({&model.houses[first], &model.houses[second]});
        }
    }

private:
    void examine(const std::vector<const Cells*>& area) {
        const int digits = plan_.model.digits();
        std::ranges::fill(area_, 0);
        for (const Cells* house : area) {
            for (const Cell cell : *house) ++area_[cell];
        }
        for (std::vector<Piece>& pieces : pieces_) pieces.clear();
        for (const Sum& sum : known_) sort_by_taking(sum);
        for (const std::vector<Piece>& pieces : pieces_) {
            if (pieces.empty() ||
                (&pieces != pieces_.data() && pieces.size() == (&pieces - 1)->size() && are_all_cages_))
                continue;
            factors_ = area_;
            total_ = static_cast<int>(area.size()) * digits * (digits + 1) / 2;
            for (const Piece piece : pieces) take(piece);
            keep();
        }
    }

    void sort_by_taking(const Sum& sum) {
        // By the sign of the factor.
        std::array<int, 2> all{};
        std::array<int, 2> within{};
        for (const auto [cell, factor] : sum.terms) {
            all[factor < 0 ? 1 : 0] += 1;
            within[factor < 0 ? 1 : 0] += area_[cell] > 0 && std::abs(factor) == 1 ? 1 : 0;
        }
        const std::size_t side = within[0] >= within[1] ? 0 : 1;
        const Piece piece{&sum, side == 0 ? 1 : -1, within[side]};
        if (piece.inside == 0) return;
        // An arrow is inside if its line is, wherever its bulb may be.
        if (piece.inside == all[side] && piece.inside >= all[1 - side]) pieces_[0].push_back(piece);
        if (2 * piece.inside > all[0] + all[1]) pieces_[1].push_back(piece);
        if (all[1 - side] == 0) pieces_[2].push_back(piece);
    }

    /// Unless it overlaps a sum that has been taken already.
    void take(Piece piece) {
        if (!are_all_cages_) {
            const auto is_left = [&](Term term) { return term.factor == piece.sign && factors_[term.cell] > 0; };
            if (std::ranges::count_if(piece.sum->terms, is_left) < piece.inside) return;
        }
        for (const auto [cell, factor] : piece.sum->terms) factors_[cell] -= piece.sign * factor;
        total_ -= piece.sign * piece.sum->total;
    }

    /// A short sum is always worth its filter. A longer one is if its total is extreme, as in many sparse killers.
    void keep() {
        constexpr int short_sum = 7;
        constexpr int longest = 14;
        constexpr int most_room = 4;
        const int digits = plan_.model.digits();
        int length = 0;
        int weight = 0;
        int net = 0;
        for (const int factor : factors_) {
            length += factor != 0 ? 1 : 0;
            weight += std::abs(factor);
            net += factor;
        }
        // The filter works in 16 bits.
        if (length == 0 || length > longest || weight > 1000 || std::abs(total_) > 16'000) return;
        const bool is_middling = 2 * std::abs(2 * total_ - net * (digits + 1)) < weight * (digits - 1) / 2;
        if (length > short_sum && is_middling) return;
        const int sign = *std::ranges::find_if(factors_, std::identity()) < 0 ? -1 : 1;
        Sum sum{{}, sign * total_};
        for (Cell cell = 0; cell < std::ssize(factors_); ++cell) {
            if (factors_[cell] != 0) sum.terms.push_back({cell, sign * factors_[cell]});
        }
        if (!seen_.insert(sum.terms).second) return;
        if (length <= short_sum ||
            std::ranges::min(equation_of(sum, plan_.model.geometry, exclusions_).room(digits)) <= most_room)
            plan_.add_sum(sum, exclusions_);
    }

    Plan& plan_;
    const Exclusions& exclusions_;
    std::vector<Sum> known_;
    std::set<Terms> seen_;
    /// Whether the known sums are plain and share no cell.
    bool are_all_cages_ = true;
    /// How often each cell is in the area.
    std::vector<int> area_;
    /// Three choices of what to take from it: the sums wholly inside, which leaves innies; those mostly inside; and all
    /// that touch it, which leaves outies.
    std::array<std::vector<Piece>, 3> pieces_;
    /// What is left of the area: a factor for each cell, and their total.
    std::vector<int> factors_;
    int total_ = 0;
};

}  // namespace

void derive_sums(Plan& plan, const Exclusions& exclusions) { SumDeriver(plan, exclusions).run(); }

}  // namespace quadrille::variants
