#include "logic/variant/board/fillings.h"

#include <algorithm>
#include <cassert>

namespace quadrille::logic::variant {
namespace {

template <class List>
auto span_over(const List& list) {
    return std::span(list.data(), list.size());
}

/// Gives each cell a digit of its own, by augmenting paths.
struct Matching {
    bool is_complete() {
        for (int cell = 0; cell < std::ssize(options); ++cell) {
            tried = 0;
            if (!augment(cell)) return false;
        }
        return true;
    }

    bool augment(int cell) {
        if (const Mask free = options[cell] & ~taken; free != 0) {
            owners[lowest(free)] = cell;
            taken |= bit(lowest(free));
            return true;
        }
        for (const int digit : SetBits(Mask{options[cell]})) {
            if (contains(tried, digit)) continue;
            tried |= bit(digit);
            if (!augment(owners[digit])) continue;
            owners[digit] = cell;
            return true;
        }
        return false;
    }

    const Options& options;
    std::array<int, max_side> owners{};
    Mask taken = 0;
    Mask tried = 0;
};

int least_term(Term term, Mask digits) { return term.factor * (term.factor > 0 ? least_of(digits) : value_of(digits)); }
int most_term(Term term, Mask digits) { return term.factor * (term.factor > 0 ? value_of(digits) : least_of(digits)); }

/// The digits that put a term from `low` to `high`.
Mask digits_within(Term term, int low, int high) {
    if (term.factor < 0) return digits_within({term.cell, -term.factor}, -high, -low);
    if (term.factor == 1) return values_between(low, high);
    return values_between((low + term.factor - 1) / term.factor, high / term.factor);
}

/// Looks for a filling of an equation with each option in turn. One filling vouches for an option of every cell.
class SumFiller {
public:
    /// Beyond this many open cells, bounds alone are used.
    static constexpr int most_terms = max_side;

    SumFiller(const Network& network, std::span<const Term> terms, const Options& options) : network_(network) {
        for (std::size_t place = 0; place < terms.size(); ++place) {
            Slot& slot = slots_.emplace_back(Slot{terms[place], options[place]});
            for (std::size_t other = 0; other < place; ++other) {
                if (!network.sees(slot.term.cell, terms[other].cell)) continue;
                slot.peers |= bit(static_cast<int>(other));
                slots_[other].peers |= bit(static_cast<int>(place));
            }
        }
    }

    bool narrow(int total, Options& options) {
        for (int place = 0; place < std::ssize(slots_); ++place) {
            Slot& slot = slots_[place];
            for (const int digit : SetBits(slot.digits & ~slot.used)) {
                slot.digits = bit(digit);
                if (can_fill(total)) slot.used |= bit(digit);
            }
            if (slot.used == 0) return false;
            slot.digits = options[place] = static_cast<PackedMask>(slot.used);
        }
        return true;
    }

private:
    struct Slot {
        Term term;
        Mask digits;
        Mask peers = 0;
        Mask used = 0;
    };

    /// A search that runs out of work counts as a success, which removes nothing.
    static constexpr int most_work = 2'000;

    bool can_fill(int total) {
        MaskRow digits{};
        for (std::size_t place = 0; place < slots_.size(); ++place)
            digits[place] = static_cast<PackedMask>(slots_[place].digits);
        work_left_ = most_work;
        const bool is_filled = fill(digits, bit(static_cast<int>(slots_.size())) - 1, total);
        network_.add_work(most_work - work_left_);
        return is_filled;
    }

    /// Fills the cell with the fewest digits first.
    bool fill(const MaskRow& digits, Mask left, int total) {
        if (left == 0) return total == 0;
        if (--work_left_ < 0) return true;
        int next = lowest(left);
        int least = 0;
        int most = 0;
        for (const int place : SetBits(left)) {
            if (digits[place] == 0) return false;
            least += least_term(slots_[place].term, digits[place]);
            most += most_term(slots_[place].term, digits[place]);
            if (size_of(digits[place]) < size_of(digits[next])) next = place;
        }
        Slot& slot = slots_[next];
        const Mask fitting = digits[next] & digits_within(slot.term, total - most + most_term(slot.term, digits[next]),
                                                          total - least + least_term(slot.term, digits[next]));
        for (const int digit : SetBits(fitting)) {
            MaskRow rest = digits;
            for (const int peer : SetBits(slot.peers & left)) rest[peer] &= ~bit(digit);
            if (!fill(rest, left & ~bit(next), total - slot.term.factor * (digit + 1))) continue;
            slot.used |= bit(digit);
            return true;
        }
        return false;
    }

    const Network& network_;
    SmallList<Slot, most_terms> slots_;
    int work_left_ = 0;
};

bool narrow_pair(const Network& network, const variants::Relation& pair, Options& options) {
    const bool differ = network.sees(pair.cells[0], pair.cells[1]);
    Mask first = 0;
    Mask second = 0;
    for (const int digit : SetBits(Mask{options[0]})) {
        const Mask partners = pair.allowed[digit] & options[1] & ~(differ ? bit(digit) : 0);
        first |= partners != 0 ? bit(digit) : 0;
        second |= partners;
    }
    options = {static_cast<PackedMask>(first), static_cast<PackedMask>(second)};
    return first != 0;
}

bool narrow_rising(const Network& network, const Unit& line, Options& options) {
    const auto rise = [&](int place) { return network.sees(line.cells[place - 1], line.cells[place]) ? 1 : 0; };
    for (int place = 1; place < line.size() && options[place - 1] != 0; ++place)
        options[place] &= values_between(least_of(options[place - 1]) + rise(place), max_side);
    if (std::ranges::count(options, 0) != 0) return false;
    for (int place = line.size() - 1; place > 0; --place)
        options[place - 1] &= values_between(1, value_of(options[place]) - rise(place));
    return true;
}

bool narrow_table(const Network& network, const Unit& unit, Options& options) {
    const variants::Table& table = network.model().tables[unit.index];
    const bool is_line = is_whole_line(network, unit);
    network.add_work(table.row_count());
    Options used(options.size(), 0);
    for (std::size_t row = 0; row < table.row_count(); ++row) {
        Options fitted = options;
        if (!narrow_to_row(table.row(row), is_line, true, fitted)) continue;
        std::ranges::transform(used, fitted, used.begin(), std::bit_or());
    }
    options = used;
    return used.front() != 0;
}

bool narrow_automaton(const variants::Automaton& automaton, Options& options) {
    // By layer, then state: whether the start reaches it, and then whether it also reaches the end.
    enum Reach : std::uint8_t { unreached, from_start, to_end };
    const std::size_t length = options.size();
    std::size_t width = 1;
    for (const auto& layer : automaton.layers) width = std::max(width, layer.size());
    SmallList<Reach, 1024> states((length + 1) * width, unreached);
    states[0] = from_start;
    for (std::size_t place = 0; place < length; ++place) {
        for (const auto& arc : automaton.layers[place]) {
            if (states[place * width + arc.from] != unreached && (arc.digits & options[place]) != 0)
                states[(place + 1) * width + arc.to] = from_start;
        }
    }
    if (states[length * width] == unreached) return false;
    states[length * width] = to_end;
    for (std::size_t place = length; place-- > 0;) {
        PackedMask used = 0;
        for (const auto& arc : automaton.layers[place]) {
            Reach& from = states[place * width + arc.from];
            if (from == unreached || states[(place + 1) * width + arc.to] != to_end) continue;
            if ((arc.digits & options[place]) != 0) from = to_end;
            used |= arc.digits & options[place];
        }
        options[place] = used;
    }
    return true;
}

}  // namespace

bool narrow(const Network& network, const Unit& unit, Options& options) {
    assert(unit.is(constraints));
    network.add_work(unit.size());
    const variants::Model& model = network.model();
    if (unit.is(pairs)) return narrow_pair(network, model.relations[unit.index], options);
    if (unit.role == Role::rising) return narrow_rising(network, unit, options);
    if (unit.role == Role::automaton) return narrow_automaton(model.automata[unit.index], options);
    if (unit.role == Role::sum)
        return narrow_to_sum(network, span_over(model.sums[unit.index].terms), model.sums[unit.index].total, options);
    if (!unit.is_distinct) return narrow_table(network, unit, options);
    Combinations combinations(span_over(model.groups[unit.index].sets), options);
    if (!combinations.narrow()) return false;
    options = combinations.options();
    return true;
}

bool can_fill(const Network& network, const Unit& unit, Options options) {
    if (!unit.is(any_of(Role::cage, Role::run))) return narrow(network, unit, options);
    Options fitted = options;
    return std::ranges::any_of(network.model().groups[unit.index].sets, [&](PackedMask set) {
        for (std::size_t place = 0; place < fitted.size(); ++place) {
            fitted[place] = options[place] & set;
            if (fitted[place] == 0) return false;
        }
        return Matching{fitted}.is_complete();
    });
}

// A cell can swap its digit for another just if a chain of such swaps leads from that one back to its own (Régin).
bool narrow_to_permutation(Options& options) {
    Matching matching{options};
    if (!matching.is_complete()) return false;
    MaskRow reach;
    for (const int digit : SetBits(matching.taken)) reach[digit] = options[matching.owners[digit]];
    for (const int middle : SetBits(matching.taken)) {
        for (const int digit : SetBits(matching.taken))
            reach[digit] |= contains(Mask{reach[digit]}, middle) ? reach[middle] : 0;
    }
    for (const int own : SetBits(matching.taken)) {
        PackedMask& digits = options[matching.owners[own]];
        assert((digits & ~matching.taken) == 0);
        for (const int digit : SetBits(Mask{digits})) digits &= contains(Mask{reach[digit]}, own) ? ~0U : ~bit(digit);
    }
    return true;
}

bool narrow_to_sum(const Network& network, std::span<const Term> terms, int total, Options& options) {
    if (!narrow_by_bounds(terms, total, options)) return false;
    if (terms.size() <= SumFiller::most_terms) return SumFiller(network, terms, options).narrow(total, options);
    // A longer one is searched once few enough of its cells are unsettled.
    Terms open;
    Options open_options;
    for (std::size_t place = 0; place < terms.size(); ++place) {
        if (has_one(options[place])) {
            total -= terms[place].factor * value_of(options[place]);
        } else {
            open.push_back(terms[place]);
            open_options.push_back(options[place]);
        }
    }
    if (open.size() > SumFiller::most_terms) return true;
    if (!narrow_to_sum(network, span_over(open), total, open_options)) return false;
    auto next = open_options.begin();
    for (PackedMask& digits : options) digits = has_one(digits) ? digits : *next++;
    return true;
}

Bounds::Bounds(std::span<const Term> terms, const Options& options) {
    for (std::size_t place = 0; place < terms.size(); ++place) {
        least += least_term(terms[place], options[place]);
        most += most_term(terms[place], options[place]);
    }
}

bool narrow_by_bounds(std::span<const Term> terms, int total, Options& options) {
    if (std::ranges::count(options, 0) != 0) return false;
    const Bounds bounds(terms, options);
    if (total < bounds.least || total > bounds.most) return false;
    for (std::size_t place = 0; place < terms.size(); ++place) {
        const Term term = terms[place];
        options[place] &= digits_within(term, total - bounds.most + most_term(term, options[place]),
                                        total - bounds.least + least_term(term, options[place]));
        if (options[place] == 0) return false;
    }
    return true;
}

bool is_whole_line(const Network& network, const Unit& table) {
    const auto sees_the_rest = [&](Cell cell) {
        const auto sees = [&](Cell other) { return network.sees(cell, other); };
        return std::ranges::count_if(table.cells, sees) == table.size() - 1;
    };
    return table.role != Role::mark && table.size() == network.side() &&
           std::ranges::all_of(table.cells, sees_the_rest);
}

bool narrow_to_row(std::span<const PackedMask> row, bool is_line, bool exact, Options& options) {
    Mask digits = 0;
    for (std::size_t place = 0; place < row.size(); ++place) {
        options[place] &= row[place];
        if (options[place] == 0) return false;
        digits |= options[place];
    }
    return !is_line || (size_of(digits) == std::ssize(row) && (!exact || narrow_to_permutation(options)));
}

Combinations::Combinations(std::span<const PackedMask> sets, Options options) : options_(std::move(options)) {
    Mask available = 0;
    for (const Mask digits : options_) available |= digits;
    for (const PackedMask set : sets) {
        if ((set & ~available) != 0) continue;
        if (std::ranges::all_of(options_, [set](Mask digits) { return (digits & set) != 0; })) sets_.push_back(set);
    }
}

Combinations::Combinations(const State& state, const Unit& cage)
    : Combinations(span_over(state.network().model().groups[cage.index].sets), options_of(state, cage.cells)) {}

Mask Combinations::used() const {
    Mask digits = 0;
    for (const Mask set : sets_) digits |= set;
    return digits;
}

Mask Combinations::required() const {
    Mask digits = used();
    for (const Mask set : sets_) digits &= set;
    return digits;
}

bool Combinations::narrow() {
    MaskRow used{};
    Options fitted = options_;
    drop([&](PackedMask set) {
        Mask lacking = 0;
        Mask unused = 0;
        for (std::size_t place = 0; place < fitted.size(); ++place) {
            fitted[place] = options_[place] & set;
            lacking |= fitted[place] ^ set;
            unused |= fitted[place] & ~used[place];
        }
        // Most sets fit in any order, or could add nothing to what earlier ones use.
        if (unused == 0) return lacking != 0 && !Matching{fitted}.is_complete();
        if (lacking != 0 && !narrow_to_permutation(fitted)) return true;
        for (std::size_t place = 0; place < fitted.size(); ++place) used[place] |= fitted[place];
        return false;
    });
    std::copy_n(used.begin(), options_.size(), options_.begin());
    return !sets_.empty();
}

}  // namespace quadrille::logic::variant
