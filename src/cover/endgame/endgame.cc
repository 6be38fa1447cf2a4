#include "cover/endgame/endgame.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace quadrille::cover {

Endgame::Endgame(const Matrix& matrix, const Kernels& kernels)
    : matrix_(matrix),
      kernels_(kernels),
      tables_(std::make_unique_for_overwrite<EndgameTables>()),
      item_bits_(matrix.primary_count()),
      live_uses_(matrix.has_multiplicities() ? matrix.primary_count() : 0),
      by_secondary_(matrix.item_count() - matrix.primary_count()),
      by_colour_(matrix.colour_count() + 1) {}

bool Endgame::play(const Subproblem& subproblem, Weight allowance, bool lists_solutions) {
    tables_->lists_solutions = lists_solutions;
    tables_->has_secondary_items = matrix_.has_secondary_items();
    tables_->has_weights = !matrix_.weights().empty();
    tables_->has_multiplicities = matrix_.has_multiplicities();
    if (!renumber(subproblem)) return false;
    if (tables_->has_weights) round_weights(allowance);
    if (matrix_.has_secondary_items()) find_secondary_clashes();
    return kernels_.play_out(*tables_);
}

void Endgame::append_solution(Index solution, std::vector<Index>& options) const {
    for (Index node = tables_->solutions[solution]; node != 0; node = tables_->moves[node].parent) {
        options.push_back(options_[tables_->moves[node].option]);
    }
}

bool Endgame::renumber(const Subproblem& subproblem) {
    Index option_count = 0;
    for_each_member(subproblem.live, [&](Index option) { options_[option_count++] = option; });
    tables_->option_count = option_count;
    if (matrix_.has_multiplicities()) {
        if (!number_items_with_room(subproblem)) return false;
    } else {
        Index item_count = 0;
        for_each_member(subproblem.needy, [&](Index item) { item_bits_[item] = bit_of(item_count++); });
        tables_->item_count = item_count;
        tables_->needy_items = ~Word{0} >> (word_bits - item_count);
        tables_->roomy_items = 0;
    }
    for (Index option = 0; option < option_count; ++option) {
        Word items = 0;
        for (const Use use : matrix_.primary_uses(options_[option])) items |= item_bits_[use.item];
        tables_->items_of[option] = items;
    }
    assert(tables_->item_count <= EndgameTables::most_items && option_count <= EndgameTables::most_options);
    return true;
}

/// Numbers the items that need a use or could run out of room. False if they are too many.
bool Endgame::number_items_with_room(const Subproblem& subproblem) {
    used_items_.clear();
    for (const Index option : std::span(options_).first(tables_->option_count)) {
        for (const Use use : matrix_.primary_uses(option)) {
            if (live_uses_[use.item]++ == 0) used_items_.push_back(use.item);
        }
    }
    Index number = 0;
    tables_->needy_items = tables_->roomy_items = 0;
    tables_->rooms.fill(0);
    // This is a fork, so each needy item has more live options than it needs, and is among these.
    for (const Index item : used_items_) {
        const CoverBounds bounds = matrix_.bounds(item);
        const std::int32_t options = std::exchange(live_uses_[item], 0);
        const std::int32_t room = std::min(subproblem.room[item], options);
        const std::int32_t need =
            std::max(subproblem.room[item] - static_cast<std::int32_t>(bounds.upper - bounds.lower), 0);
        item_bits_[item] = 0;
        if ((need == 0 && room == options) || number++ >= EndgameTables::most_items) continue;
        item_bits_[item] = bit_of(number - 1);
        tables_->rooms[number - 1] = static_cast<std::uint8_t>(room);
        tables_->slacks[number - 1] = static_cast<std::uint8_t>(room - need);
        tables_->needy_items |= need > 0 ? item_bits_[item] : 0;
        tables_->roomy_items |= room > 1 ? item_bits_[item] : 0;
    }
    tables_->item_count = number;
    return number <= EndgameTables::most_items;
}

void Endgame::find_secondary_clashes() {
    const auto for_each_use = [&](auto action) {
        for (Index option = 0; option < tables_->option_count; ++option) {
            for (const Use use : matrix_.secondary_uses(options_[option])) {
                action(option, by_secondary_[use.item - matrix_.primary_count()], by_colour_[use.colour]);
            }
        }
    };
    for_each_use([](Index option, OptionSet& users, OptionSet& agreeing) {
        insert(users.data(), option);
        insert(agreeing.data(), option);
    });
    // Having no colour is nothing to agree on.
    by_colour_[0] = {};
    std::fill_n(tables_->clashes.begin(), tables_->option_count, OptionSet{});
    for_each_use([&](Index option, const OptionSet& users, const OptionSet& agreeing) {
        OptionSet& clashes = tables_->clashes[option];
        for (Index word = 0; word < clashes.size(); ++word) clashes[word] |= users[word] & ~agreeing[word];
    });
    for_each_use([](Index /*option*/, OptionSet& users, OptionSet& agreeing) { users = agreeing = {}; });
}

void Endgame::round_weights(Weight allowance) {
    const int shift = std::max(static_cast<int>(std::bit_width(static_cast<Word>(allowance))) - 8, 0);
    tables_->allowance = static_cast<std::uint8_t>(allowance >> shift);
    tables_->options_within.fill(0);
    for (Index option = 0; option < tables_->option_count; ++option) {
        tables_->weights[option] = static_cast<std::uint8_t>(matrix_.weights()[options_[option]] >> shift);
        tables_->options_within[tables_->weights[option]] = static_cast<std::uint8_t>(option + 1);
    }
    std::uint8_t within = 0;
    for (std::uint8_t& count : tables_->options_within) count = within = std::max(within, count);
}

}  // namespace quadrille::cover
