// Innies and outies. Houses that share no cell have a known total, and taking known sums from it leaves other sums.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "variants/search/plan.h"

namespace quadrille::variants {
namespace {

/// Which of the known sums to take from an area: those that lie wholly inside it, which leaves innies; all that touch
/// it, which leaves outies; or those that lie mostly inside, which leaves both.
enum class Taking : std::uint8_t { inside, touching, mostly_inside };

class SumDeriver {
public:
    SumDeriver(Plan& plan, const Exclusions& exclusions)
        : plan_(plan), exclusions_(exclusions), known_(plan.model.sums), factors_(plan.model.domains.size()) {
        for (const Group& group : plan.model.groups) {
            if (group.sum != 0) known_.push_back(normalised(terms_of(span_of(group.cells)), group.sum));
        }
        for (const Sum& sum : known_) seen_.insert(sum.terms);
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
        for (const Taking taking : {Taking::inside, Taking::touching, Taking::mostly_inside}) {
            std::ranges::fill(factors_, 0);
            for (const Cells* house : area) {
                for (const Cell cell : *house) ++factors_[cell];
            }
            const int whole = static_cast<int>(area.size()) * digits * (digits + 1) / 2;
            total_ = whole;
            bool has_taken = false;
            for (const Sum& sum : known_) has_taken = take(sum, taking) || has_taken;
            if (has_taken) keep();
        }
    }

    bool take(const Sum& sum, Taking taking) {
        int along = 0;
        int against = 0;
        for (const auto [cell, factor] : sum.terms) {
            along += factors_[cell] > 0 && factor == 1 ? 1 : 0;
            against += factors_[cell] > 0 && factor == -1 ? 1 : 0;
        }
        const int sign = along >= against ? 1 : -1;
        const int inside = std::max(along, against);
        // An arrow is inside if its line is, wherever its bulb may be.
        const auto size = static_cast<int>(std::ranges::count(sum.terms, sign, &Term::factor));
        const int others = static_cast<int>(sum.terms.size()) - size;
        const bool is_taken = taking == Taking::inside     ? inside == size && inside >= others
                              : taking == Taking::touching ? others == 0
                                                           : 2 * inside > size + others;
        if (inside == 0 || !is_taken) return false;
        for (const auto [cell, factor] : sum.terms) factors_[cell] -= sign * factor;
        total_ -= sign * sum.total;
        return true;
    }

    void keep() {
        const int longest = 7;
        const auto length = std::ssize(factors_) - std::ranges::count(factors_, 0);
        if (length == 0 || length > std::max(longest, 7)) return;
        Sum sum{{}, total_};
        int weight = 0;
        for (Cell cell = 0; cell < std::ssize(factors_); ++cell) {
            if (factors_[cell] != 0) sum.terms.push_back({cell, factors_[cell]});
            weight += std::abs(factors_[cell]);
        }
        if (weight > 1000 || std::abs(total_) > 16'000) return;
        if (sum.terms.front().factor < 0) {
            for (Term& term : sum.terms) term.factor = -term.factor;
            sum.total = -sum.total;
        }
        if (length > longest) {
            int low = 0, high = 0;
            for (const Term term : sum.terms) {
                low += term.factor * (term.factor > 0 ? 1 : plan_.model.digits());
                high += term.factor * (term.factor > 0 ? plan_.model.digits() : 1);
            }
            if (std::min(sum.total - low, high - sum.total) > 20) return;
        }
        if (seen_.insert(sum.terms).second) plan_.add_sum(sum, exclusions_);
    }

    Plan& plan_;
    const Exclusions& exclusions_;
    std::vector<Sum> known_;
    std::set<Terms> seen_;
    /// What is left of the area: a factor for each cell, and their total.
    std::vector<int> factors_;
    int total_ = 0;
};

}  // namespace

void derive_sums(Plan& plan, const Exclusions& exclusions) { SumDeriver(plan, exclusions).run(); }

}  // namespace quadrille::variants
