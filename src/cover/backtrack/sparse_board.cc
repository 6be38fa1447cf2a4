#include "cover/backtrack/sparse_board.h"

#include <algorithm>

namespace quadrille::cover {
namespace {

void widen(SparseLists::Reach& reach, SparseLists::Reach other) {
    reach = {std::min(reach.first, other.first), std::max(reach.last, other.last)};
}

}  // namespace

SparseLists::SparseLists(const Matrix& matrix) : reaches_(matrix.item_count()) {
    for (Index item = 0; item < matrix.item_count(); ++item) {
        for (const Member member : matrix.members(item)) {
            const Index word = member.option / word_bits;
            if (pieces_.size() == piece_starts_.back() || pieces_.back().word != word) pieces_.push_back({0, word});
            pieces_.back().options |= bit_of(member.option);
        }
        piece_starts_.push_back(static_cast<Index>(pieces_.size()));
    }
    for (Index option = 0; option < matrix.option_count(); ++option) {
        Reach own;
        for (const Use use : matrix.primary_uses(option)) {
            items_.push_back(use.item);
            widen(own, {use.item, use.item});
        }
        item_starts_.push_back(static_cast<Index>(items_.size()));
        for (const Use use : matrix.uses(option)) widen(reaches_[use.item], own);
    }
}

SparseBoard::SparseBoard(const Matrix& matrix, const SparseLists& lists, const Kernels& kernels, BranchRule rule,
                         std::size_t /*cache_bytes*/)
    : matrix_(matrix),
      lists_(lists),
      kernels_(kernels),
      rule_(rule),
      needy_(words_for(matrix.primary_count())),
      live_(words_for(matrix.option_count())),
      ways_((matrix.primary_count() / least_block + 1) * least_block, satisfied),
      room_(matrix.item_count(), 1),
      dead_(matrix.option_count() + 1) {
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        room_[item] = static_cast<std::int32_t>(matrix.bounds(item).upper);
        ways_[item] = static_cast<std::int32_t>(matrix.members(item).size());
        if (need_of(item) > 0) {
            ways_[item] += 1 - need_of(item);
            insert(needy_.data(), item);
            ++needy_count_;
        } else {
            ways_[item] += satisfied;
        }
    }
    for (const Index option : matrix.usable_options()) {
        insert(live_.data(), option);
        ++live_count_;
    }
    kept_ = matrix.option_count();
}

double SparseBoard::work_per_node(const Matrix& matrix, BranchRule /*rule*/) {
    // Deep in the tree, taking an option kills about as many options as a typical use has conflicts at the root.
    double conflicts = 0;
    for (Index item = 0; item < matrix.item_count(); ++item) {
        const auto size = static_cast<double>(matrix.members(item).size());
        conflicts += size * size;
    }
    return 300 + matrix.primary_count() / 8.0 + 4 * conflicts / std::max(matrix.option_count(), 1U);
}

void SparseBoard::reset() {
    marks_.assign(1, {.steps = 0, .kept = matrix_.option_count()});
    pop();
    changed_ = {};
}

void SparseBoard::pop() {
    for (; steps_.size() > marks_.back().steps; steps_.pop_back()) undo(steps_.back());
    kept_ = marks_.back().kept;
    marks_.pop_back();
}

void SparseBoard::take(Index option) {
    Step& step = begin_step(option);
    changed_ = {};
    kill(option);
    for (const Use each : matrix_.uses(option)) use(each);

    // Where the changes lie close together, copying the counts back is far quicker than counting back up.
    const std::size_t width = changed_.last + 1 - changed_.first;
    if (width <= copies_per_piece * (dead_count_ - step.first_dead)) {
        step.copied = changed_;
        copies_.insert(copies_.end(), ways_.begin() + changed_.first, ways_.begin() + changed_.last + 1);
    }
    live_count_ -= add_to_ways(step.first_dead, -1);
}

void SparseBoard::exclude(Index option) {
    const Step& step = begin_step(nothing);
    kill(option);
    live_count_ -= add_to_ways(step.first_dead, -1);
}

void SparseBoard::keep_only_first(Index count) {
    if (count >= kept_) return;
    const Step& step = begin_step(nothing);
    for (Index word = count / word_bits; word < words_for(kept_); ++word) {
        kill({word == count / word_bits ? ~(bit_of(count) - 1) : ~Word{0}, word});
    }
    kept_ = count;
    live_count_ -= add_to_ways(step.first_dead, -1);
}

inline SparseBoard::Step& SparseBoard::begin_step(Index taken) {
    return steps_.emplace_back(
        Step{.taken = taken, .first_dead = dead_count_, .live_count = live_count_, .copied = {}});
}

inline void SparseBoard::undo(const Step& step) {
    if (step.copied.first == nothing) {
        add_to_ways(step.first_dead, +1);
    } else {
        const auto copy = copies_.end() - (step.copied.last + 1 - step.copied.first);
        std::copy(copy, copies_.end(), ways_.begin() + step.copied.first);
        copies_.erase(copy, copies_.end());
    }
    for (const Piece piece : dead_since(step.first_dead)) live_[piece.word] |= piece.options;
    dead_count_ = step.first_dead;
    live_count_ = step.live_count;
    if (step.taken == nothing) return;
    for (const Use use : matrix_.uses(step.taken)) unuse(use.item);
}

/// Counts a use, and kills the options that it rules out.
inline void SparseBoard::use(Use use) {
    if (use.item < matrix_.primary_count()) {
        const std::int32_t need = need_of(use.item);
        if (need > 1) ++ways_[use.item];
        if (need == 1) {
            ways_[use.item] += satisfied;
            erase(needy_.data(), use.item);
            --needy_count_;
        }
    }
    widen(changed_, lists_.reach(use.item));
    if (--room_[use.item] != 0) return;

    if (use.colour == 0) {
        for (const Piece piece : lists_.pieces(use.item)) kill(piece);
        return;
    }
    for (const Member other : matrix_.members(use.item)) {
        kill({other.colour == use.colour ? 0 : bit_of(other.option), other.option / word_bits});
    }
}

inline void SparseBoard::unuse(Index item) {
    ++room_[item];
    if (item >= matrix_.primary_count()) return;
    const std::int32_t need = need_of(item);
    if (need > 1) --ways_[item];
    if (need == 1) {
        ways_[item] -= satisfied;
        insert(needy_.data(), item);
        ++needy_count_;
    }
}

/// Changes the count of each item of each option that is on the log from `first_dead` on. Returns how many those are.
inline Index SparseBoard::add_to_ways(Index first_dead, std::int32_t change) {
    std::int32_t* const ways = ways_.data();
    Index options = 0;
    for (const Piece piece : dead_since(first_dead)) {
        for (const int bit : base::SetBits(piece.options)) {
            for (const Index item : lists_.primary_items(piece.word * word_bits + bit)) ways[item] += change;
            ++options;
        }
    }
    return options;
}

inline std::int32_t SparseBoard::need_of(Index item) const {
    const CoverBounds bounds = matrix_.bounds(item);
    return room_[item] - static_cast<std::int32_t>(bounds.upper - bounds.lower);
}

Choice SparseBoard::choose() {
    if (needy_count_ == 0) return {};
    // Looking nearby first keeps a long run of forced options from costing a scan of every item for each.
    if (changed_.first != nothing) {
        const Choice nearby = scarcest_within(changed_);
        if (nearby.ways <= 1) return nearby;
    }
    const Choice scarcest = scarcest_within({0, matrix_.primary_count() - 1});
    if (!rule_.sweep || scarcest.ways <= 1) return scarcest;
    const Index first = first_member(needy_);
    return {first, ways_[first]};
}

Choice SparseBoard::scarcest_within(SparseLists::Reach reach) const {
    const Index begin = reach.first / least_block * least_block;
    const Index end = (reach.last / least_block + 1) * least_block;
    const Index item = begin + kernels_.find_least(std::span(ways_).subspan(begin, end - begin));
    return {item, ways_[item]};
}

Index SparseBoard::first_option(Index item) const {
    for (const Piece piece : lists_.pieces(item)) {
        const Word options = piece.options & live_[piece.word];
        if (options != 0) return piece.word * word_bits + std::countr_zero(options);
    }
    return nothing;
}

void SparseBoard::list_options(Index item, std::vector<Index>& options) const {
    for (const Piece piece : lists_.pieces(item)) {
        for (const int bit : base::SetBits(piece.options & live_[piece.word])) {
            options.push_back(piece.word * word_bits + bit);
        }
    }
}

}  // namespace quadrille::cover
