// Colour refinement (Weisfeiler and Leman): each cell starts with the colour of its own digits, and in each round takes
// in the colours of the primitives that it is in. Colours are added up, so no order of cells or clues can matter.
#include "generate/variant/variant_key.h"

#include <algorithm>
#include <vector>

#include "base/bits.h"
#include "base/random.h"
#include "variants/model.h"

namespace quadrille::generator {
namespace {

class Refinement {
public:
    Refinement(const Puzzle& puzzle, const variants::Model& model) : puzzle_(puzzle), model_(model) {}

    /// With the digits as mere labels, each of which is one more set of cells.
    std::uint64_t key_of_labels() {
        list_primitives();
        for (int digit = 1; digit <= model_.digits(); ++digit) {
            for (Cell cell = 0; cell < std::ssize(model_.domains); ++cell) {
                if (puzzle_.givens[cell] == digit) add(cell, label_role);
            }
            end_set();
        }
        return refine(std::vector<std::uint64_t>(model_.domains.size()));
    }

    std::uint64_t key_of_values(bool is_reversed) {
        is_reversed_ = is_reversed;
        list_primitives();
        std::vector<std::uint64_t> colours(model_.domains.size());
        for (Cell cell = 0; cell < std::ssize(model_.domains); ++cell)
            colours[cell] = colour_of(model_.domains[cell] & puzzle_.allowed(cell));
        return refine(std::move(colours));
    }

private:
    enum Role : std::uint8_t {
        label_role = 1,
        house_role,
        group_role,
        relation_role,
        sum_role,
        table_role,
        automaton_role
    };

    struct Member {
        Cell cell;
        std::uint64_t role;
    };

    [[nodiscard]] int seen_as(int bit) const { return is_reversed_ ? model_.digits() - 1 - bit : bit; }
    [[nodiscard]] std::uint64_t colour_of(variants::Mask digits) const {
        std::uint64_t seen = 0;
        for (const int bit : base::SetBits(digits)) seen |= std::uint64_t{1} << seen_as(bit);
        return base::mix(seen);
    }
    void add(Cell cell, std::uint64_t role) { members_.push_back({cell, base::mix(role)}); }
    void end_set() { ends_.push_back(members_.size()); }
    void add_set(const variants::Cells& cells, std::uint64_t role) {
        for (const Cell cell : cells) add(cell, role);
        end_set();
    }

    void list_primitives() {
        members_.clear();
        ends_.clear();
        for (const variants::Cells& house : model_.houses) add_set(house, house_role);
        for (const variants::Group& group : model_.groups) {
            const int reversed_sum = (model_.digits() + 1) * static_cast<int>(group.cells.size()) - group.sum;
            add_set(group.cells, base::mix(group_role) + (is_reversed_ && group.sum != 0 ? reversed_sum : group.sum));
        }
        for (const variants::Relation& relation : model_.relations) add_relation(relation);
        for (const variants::Sum& sum : model_.sums) {
            std::int64_t total = is_reversed_ ? -sum.total : sum.total;
            for (const variants::Term term : sum.terms) total += is_reversed_ ? term.factor * (model_.digits() + 1) : 0;
            for (const auto [cell, factor] : sum.terms) add(cell, base::mix(base::mix(sum_role) + total) + factor);
            end_set();
        }
        for (const variants::Table& table : model_.tables) add_table(table);
        for (const variants::Automaton& automaton : model_.automata) {
            std::uint64_t role = automaton_role;
            for (std::size_t place = 0; place < automaton.cells.size(); ++place) {
                for (const auto& arc : automaton.layers[place])
                    role = base::mix(base::mix(role + arc.from) + arc.to) + colour_of(arc.digits);
                add(automaton.cells[place], role);
            }
            end_set();
        }
    }

    void add_relation(const variants::Relation& relation) {
        if (relation.allowed != last_allowed_ || ends_.size() != last_relation_end_) {
            relation_roles_ = {relation_role, relation_role};
            for (int first = 0; first < model_.digits(); ++first) {
                for (const int second : base::SetBits(relation.allowed[first])) {
                    relation_roles_[0] += base::mix(1 + seen_as(first) * 16 + seen_as(second));
                    relation_roles_[1] += base::mix(1 + seen_as(second) * 16 + seen_as(first));
                }
            }
        }
        add(relation.cells[0], relation_roles_[0]);
        add(relation.cells[1], relation_roles_[1]);
        end_set();
        last_allowed_ = relation.allowed;
        last_relation_end_ = ends_.size();
    }

    void add_table(const variants::Table& table) {
        std::vector<std::uint64_t> roles(table.cells.size(), table_role);
        std::vector<std::uint64_t> colours(table.cells.size());
        for (std::size_t index = 0; index < table.row_count(); ++index) {
            std::uint64_t whole = 0;
            for (std::size_t place = 0; place < roles.size(); ++place)
                whole += colours[place] = colour_of(table.row(index)[place]);
            for (std::size_t place = 0; place < roles.size(); ++place)
                roles[place] += base::mix(base::mix(whole) + colours[place]);
        }
        for (std::size_t place = 0; place < roles.size(); ++place) add(table.cells[place], roles[place]);
        end_set();
    }

    [[nodiscard]] std::uint64_t refine(std::vector<std::uint64_t> colours) const {
        constexpr int rounds = 4;
        std::vector<std::uint64_t> next(colours.size());
        for (int round = 0; round < rounds; ++round) {
            std::size_t start = 0;
            for (const std::size_t end : ends_) {
                const std::span set = std::span(members_).subspan(start, end - start);
                std::uint64_t whole = 0;
                for (const Member member : set) whole += colours[member.cell] * (member.role | 1) + member.role;
                whole = base::mix(whole);
                for (const Member member : set) next[member.cell] += whole * (member.role | 1);
                start = end;
            }
            for (std::size_t cell = 0; cell < colours.size(); ++cell)
                colours[cell] = base::mix(colours[cell] + std::exchange(next[cell], 0));
        }
        std::uint64_t key = 0;
        for (const std::uint64_t colour : colours) key += colour;
        return key;
    }

    const Puzzle& puzzle_;
    const variants::Model& model_;
    bool is_reversed_ = false;
    /// The cells of each primitive, one after another, with the part that each plays in it.
    std::vector<Member> members_;
    std::vector<std::size_t> ends_;
    /// A run of relations mostly has one table.
    variants::Allowed last_allowed_{};
    std::size_t last_relation_end_ = 0;
    std::array<std::uint64_t, 2> relation_roles_{};
};

bool only_keeps_apart(const variants::Model& model) {
    const auto is_inequality = [&](const variants::Relation& relation) {
        return relation.is_inequality(model.digits());
    };
    return model.sums.empty() && model.tables.empty() && model.automata.empty() &&
           std::ranges::count(model.domains, model.all_digits()) == std::ssize(model.domains) &&
           std::ranges::all_of(model.groups, [](const variants::Group& group) { return group.sets.empty(); }) &&
           std::ranges::all_of(model.relations, is_inequality);
}

}  // namespace

std::uint64_t variant_key(const Puzzle& puzzle) {
    const variants::Model model(puzzle.geometry(), puzzle.rules);
    Refinement refinement(puzzle, model);
    if (puzzle.marks.empty() && only_keeps_apart(model)) return refinement.key_of_labels();
    const std::uint64_t as_given = refinement.key_of_values(false);
    return std::min(as_given, refinement.key_of_values(true));
}

}  // namespace quadrille::generator
