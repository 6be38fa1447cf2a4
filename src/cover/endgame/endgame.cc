#include "cover/endgame/endgame.h"

#include <algorithm>
#include <cassert>

namespace quadrille::cover {

Endgame::Endgame(const Matrix& matrix, const Kernels& kernels)
    : matrix_(matrix),
      kernels_(kernels),
      tables_(std::make_unique_for_overwrite<EndgameTables>()),
      item_bits_(matrix.primary_count()),
      by_secondary_(matrix.item_count() - matrix.primary_count()),
      by_colour_(matrix.colour_count() + 1) {}

bool Endgame::play(const Subproblem& subproblem, Weight allowance, bool lists_solutions) {
    tables_->lists_solutions = lists_solutions;
    tables_->has_secondary_items = matrix_.has_secondary_items();
    tables_->has_weights = !matrix_.weights().empty();
    renumber(subproblem);
    if (tables_->has_weights) round_weights(allowance);
    if (matrix_.has_secondary_items()) find_secondary_clashes();
    return kernels_.play_out(*tables_);
}

void Endgame::append_solution(Index solution, std::vector<Index>& options) const {
    for (Index node = tables_->solutions[solution]; node != 0; node = tables_->moves[node].parent) {
        options.push_back(options_[tables_->moves[node].option]);
    }
}

void Endgame::renumber(const Subproblem& subproblem) {
    Index item_count = 0;
    for_each_member(subproblem.needy, [&](Index item) { item_bits_[item] = bit_of(item_count++); });
    Index option_count = 0;
    for_each_member(subproblem.live, [&](Index option) { options_[option_count++] = option; });
    for (Index option = 0; option < option_count; ++option) {
        Word items = 0;
        for (const Use use : matrix_.primary_uses(options_[option])) items |= item_bits_[use.item];
        tables_->items_of[option] = items;
    }
    assert(item_count <= EndgameTables::most_items && option_count <= EndgameTables::most_options);
    tables_->item_count = item_count;
    tables_->option_count = option_count;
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
