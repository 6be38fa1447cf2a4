#include "cover/sparse_board.h"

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

SparseBoard::SparseBoard(const Matrix& matrix, const SparseLists& lists, const Kernels& kernels, Rule rule,
                         std::size_t /*cache_bytes*/)
    : matrix_(matrix),
      lists_(lists),
      kernels_(kernels),
      rule_(rule),
      needy_(words_for(matrix.primary_count())),
      live_(words_for(matrix.option_count())),
      ways_((matrix.primary_count() / least_block + 1) * least_block, content),
      room_(matrix.item_count(), 1),
      dead_(matrix.option_count()) {
    for (Index item = 0; item < matrix.primary_count(); ++item) {
        room_[item] = static_cast<std::int32_t>(matrix.bounds(item).upper);
        ways_[item] = static_cast<std::int32_t>(matrix.members(item).size());
        if (need_of(item) > 0) {
            ways_[item] += 1 - need_of(item);
            insert(needy_.data(), item);
            ++needy_count_;
        } else {
            ways_[item] += content;
        }
    }
    for (const Index option : matrix.usable_options()) {
        insert(live_.data(), option);
        ++usable_count_;
    }
    kept_ = matrix.option_count();
}

double SparseBoard::work_per_node(const Matrix& matrix, Rule /*rule*/) {
    // Deep in the tree, taking an option kills about as many options as a typical use has rivals at the root.
    double rivals = 0;
    for (Index item = 0; item < matrix.item_count(); ++item) {
        const auto size = static_cast<double>(matrix.members(item).size());
        rivals += size * size;
    }
    return 300 + matrix.primary_count() / 8.0 + 4 * rivals / std::max(matrix.option_count(), 1U);
}

void SparseBoard::reset() {
    marks_.assign(1, {.dead = 0, .taken = 0, .first = matrix_.option_count()});
    pop();
    changed_ = {};
}

void SparseBoard::pop() {
    const Mark mark = marks_.back();
    marks_.pop_back();
    for (; taken_.size() > mark.taken; taken_.pop_back()) {
        for (const Use use : matrix_.uses(taken_.back())) unuse(use.item);
    }
    add_to_ways(mark.dead, +1);
    for (; dead_count_ > mark.dead; --dead_count_) insert(live_.data(), dead_[dead_count_ - 1]);
    kept_ = mark.first;
}

void SparseBoard::take(Index option) {
    const Index first_dead = dead_count_;
    taken_.push_back(option);
    changed_ = {};
    kill(option);
    for (const Use each : matrix_.uses(option)) use(each);
    add_to_ways(first_dead, -1);
}

void SparseBoard::exclude(Index option) {
    kill(option);
    add_to_ways(dead_count_ - 1, -1);
}

void SparseBoard::keep_only_first(Index count) {
    const Index first_dead = dead_count_;
    for (; kept_ > count; --kept_) {
        if (holds(live_.data(), kept_ - 1)) kill(kept_ - 1);
    }
    add_to_ways(first_dead, -1);
}

/// Counts a use, and kills the options that it rules out.
inline void SparseBoard::use(Use use) {
    if (use.item < matrix_.primary_count()) {
        const std::int32_t need = need_of(use.item);
        if (need > 1) ++ways_[use.item];
        if (need == 1) {
            ways_[use.item] += content;
            erase(needy_.data(), use.item);
            --needy_count_;
        }
    }
    if (--room_[use.item] != 0) return;

    widen(changed_, lists_.reach(use.item));
    if (use.colour != 0) {
        for (const Member rival : matrix_.members(use.item)) {
            if (rival.colour != use.colour && holds(live_.data(), rival.option)) kill(rival.option);
        }
        return;
    }
    Index* dead = dead_.data() + dead_count_;
    for (const SparseLists::Piece piece : lists_.pieces(use.item)) {
        for (const int bit : base::SetBits(piece.options & live_[piece.word])) *dead++ = piece.word * word_bits + bit;
        live_[piece.word] &= ~piece.options;
    }
    dead_count_ = static_cast<Index>(dead - dead_.data());
}

inline void SparseBoard::unuse(Index item) {
    ++room_[item];
    if (item >= matrix_.primary_count()) return;
    const std::int32_t need = need_of(item);
    if (need > 1) --ways_[item];
    if (need == 1) {
        ways_[item] -= content;
        insert(needy_.data(), item);
        ++needy_count_;
    }
}

/// Changes the count of each item of each option that is on the log from `first_dead` on.
inline void SparseBoard::add_to_ways(Index first_dead, std::int32_t change) {
    std::int32_t* const ways = ways_.data();
    for (const Index option : std::span(dead_).first(dead_count_).subspan(first_dead)) {
        for (const Index item : lists_.primary_items(option)) ways[item] += change;
    }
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
    for (const SparseLists::Piece piece : lists_.pieces(item)) {
        const Word options = piece.options & live_[piece.word];
        if (options != 0) return piece.word * word_bits + std::countr_zero(options);
    }
    return nothing;
}

void SparseBoard::list_options(Index item, std::vector<Index>& options) const {
    for (const SparseLists::Piece piece : lists_.pieces(item)) {
        for (const int bit : base::SetBits(piece.options & live_[piece.word]))
            options.push_back(piece.word * word_bits + bit);
    }
}

}  // namespace quadrille::cover
