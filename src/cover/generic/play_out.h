// The search of an endgame. Part of kernels.cc, which includes it once for each instruction set.
//
// A round takes a batch of forks off the stack, tries one option at each, and counts the options of every child. Each
// loop does the same to all its nodes, and notes in a bit set which of them go on to the next. So no branch, and no
// address that is written to, waits on a count, and the processor works on several nodes at once.

/// For each number, the set of the options before it.
constexpr auto first_options = [] {
    std::array<EndgameTables::OptionSet, EndgameTables::most_options + 1> sets{};
    for (Index option = 0; option < EndgameTables::most_options; ++option) {
        sets[option + 1] = sets[option];
        insert(sets[option + 1].data(), option);
    }
    return sets;
}();

constexpr auto only_option = [] {
    std::array<EndgameTables::OptionSet, EndgameTables::most_options> sets{};
    for (Index option = 0; option < sets.size(); ++option) insert(sets[option].data(), option);
    return sets;
}();

/// Has room for `items` items and 16 * `chunks` options. With `multiple`, each node also has a byte for each item's
/// room.
template <Index items, Index chunks, bool multiple>
class Playout {
public:
    explicit Playout(EndgameTables& tables) : tables_(tables) {}

    bool run() {
        tabulate_clashes(tables_);
        tabulate_subsets<items>(tables_, 16 * chunks);
        tables_.node_count = 1;
        tables_.guess_count = tables_.solution_count = 0;
        children_[0] = root();
        if constexpr (multiple) {
            tables_.options_of[any_item] = first_options[tables_.option_count];
            record(children_[0].needy == 0 ? 1 : 0);
        }
        for (examine(1); waiting_ > 0; examine(expand())) {
            if (tables_.node_count > EndgameTables::most_nodes || waiting_ > EndgameTables::most_waiting) return false;
        }
        return true;
    }

private:
    static constexpr Index words = words_for(16 * chunks);
    static constexpr Index batch = EndgameTables::batch;
    using Counts = ItemCounts<items>;
    using OptionSet = std::array<Word, words>;

    /// Stands for an item that has every option. A solution that could take more options branches on it.
    static constexpr std::uint16_t any_item = EndgameTables::most_items;

    struct NoRooms {};
    struct alignas(items) Rooms {
        std::array<std::uint8_t, items> rooms;
    };
    struct Node : std::conditional_t<multiple, Rooms, NoRooms> {
        OptionSet live;
        Word needy;
        std::uint16_t number;
        /// The item that it branches on, and how many options of that item are left to try.
        std::uint16_t item;
        std::uint16_t untried;
        std::uint16_t allowance;
    };

    [[nodiscard]] Node root() const {
        Node node{};
        node.allowance = tables_.has_weights ? tables_.allowance : 0;
        node.needy = tables_.needy_items;
        if constexpr (multiple) std::copy_n(tables_.rooms.begin(), items, node.rooms.begin());
        std::copy_n(first_options[tables_.option_count].begin(), words, node.live.begin());
        return node;
    }

    /// Tries the next option of each fork in a batch. Forks with more to try stay. Returns the unsolved children.
    HWY_INLINE Word expand() {
        const Index fork_count = std::min(waiting_, batch);
        waiting_ -= fork_count;
        Node* const forks = stack_.data() + waiting_;
        const Index first_number = tables_.node_count;
        Word solved = 0;
        Word unfinished = 0;
        for (Index place = 0; place < fork_count; ++place) {
            Node& fork = forks[place];
            Node& child = children_[place];
            const Index option = first_option(fork);
            tables_.moves[first_number + place] = {fork.number, static_cast<std::uint16_t>(option)};
            for (Index word = 0; word < words; ++word) {
                child.live[word] = fork.live[word] & ~tables_.clashes[option][word];
                fork.live[word] &= ~only_option[option][word];
            }
            if constexpr (multiple) {
                count_uses(fork, option, child);
            } else {
                child.needy = fork.needy & ~tables_.items_of[option];
            }
            child.number = static_cast<std::uint16_t>(first_number + place);
            solved |= Word{child.needy == 0} << place;
            unfinished |= Word{--fork.untried != 0} << place;
        }
        if (tables_.has_weights) weigh_children(forks, fork_count);
        tables_.node_count += fork_count;
        tables_.guess_count += std::popcount(unfinished);
        push(forks, unfinished);
        record(solved);
        return (multiple ? ~Word{0} : ~solved) & (~Word{0} >> (word_bits - fork_count));
    }

    /// Takes the option from the room of its items, and rules out the other options of those that it fills.
    HWY_INLINE void count_uses(const Node& fork, Index option, Node& child) const {
        const Word used = tables_.items_of[option];
        const Counts rooms = Counts::load(fork.rooms.data()).less(Counts::ones_at(used));
        rooms.store(child.rooms.data());
        child.needy = ~rooms.less(Counts::load(tables_.slacks.data())).items_with(0) & tables_.needy_items;
        for (Index word = 0; word < words; ++word) child.live[word] &= ~only_option[option][word];
        for (const int item : base::SetBits(rooms.items_with(0) & used & tables_.roomy_items)) {
            for (Index word = 0; word < words; ++word) child.live[word] &= ~tables_.options_of[item][word];
        }
    }

    /// For each needy item, its options plus one, less the uses that it needs; and 0 for the others.
    [[nodiscard]] HWY_INLINE Counts count_ways(const Node& node) const {
        const Counts options = count_options(node);
        if constexpr (multiple) {
            const Counts needs = Counts::load(node.rooms.data()).less(Counts::load(tables_.slacks.data()));
            return options.less(needs.less(Counts::ones_at(~Word{0} >> (word_bits - items)))).where(needs);
        }
        return options;
    }

    /// Options are in order of weight, so those that a child can still afford come first.
    HWY_INLINE void weigh_children(const Node* forks, Index count) {
        for (Index place = 0; place < count; ++place) {
            Node& child = children_[place];
            child.allowance = forks[place].allowance - tables_.weights[tables_.moves[child.number].option];
            const auto& affordable = first_options[tables_.options_within[child.allowance]];
            for (Index word = 0; word < words; ++word) child.live[word] &= affordable[word];
        }
    }

    HWY_INLINE void push(const Node* nodes, Word chosen) {
        Node* top = stack_.data() + waiting_;
        for (const int place : base::SetBits(chosen)) *top++ = nodes[place];
        waiting_ += std::popcount(chosen);
    }

    HWY_INLINE void record(Word solved) {
        std::uint16_t* end = tables_.solutions.data() + tables_.solution_count;
        for (const int place : base::SetBits(tables_.lists_solutions ? solved : 0)) *end++ = children_[place].number;
        tables_.solution_count += std::popcount(solved);
    }

    [[nodiscard]] HWY_INLINE Index first_option(const Node& fork) const {
        Index option = 0;
        for (Index word = words; word-- > 0;) {
            // 64 for an empty word, which is the one case in which the later words matter.
            const auto place =
                static_cast<Index>(std::countr_zero(fork.live[word] & tables_.options_of[fork.item][word]));
            option = place + (option & (0 - place / word_bits));
        }
        return option;
    }

    /// Stacks each of these children that is not a dead end, as a fork on its scarcest item.
    HWY_INLINE void examine(Word children) {
        Word alive = 0;
        for (const int place : base::SetBits(children)) {
            const Counts counts = count_ways(children_[place]);
            counts.store(counts_[place].data());
            // A covered item has no live options either, so what matters is a needy one with none.
            alive |= Word{(counts.items_with(0) & children_[place].needy) == 0} << place;
        }
        Word all_forced = 0;
        for (const int place : base::SetBits(alive)) {
            Node& child = children_[place];
            const Counts counts = Counts::load(counts_[place].data());
            child.untried = counts.least_positive();
            const Word scarcest = counts.items_with(static_cast<std::uint8_t>(child.untried));
            child.item = static_cast<std::uint16_t>(std::countr_zero(scarcest));
            all_forced |= Word{((scarcest ^ child.needy) | (child.untried ^ 1)) == 0} << place;
            if (multiple && child.needy == 0) {
                child.item = any_item;
                child.untried = static_cast<std::uint16_t>(count(child.live));
                alive ^= Word{child.untried == 0} << place;
            }
        }
        // If every item has just one option, those options share no primary item, and only a
        // secondary one could keep them from being a solution.
        const Word solved = multiple || tables_.lists_solutions || tables_.has_secondary_items ? 0 : all_forced;
        tables_.solution_count += std::popcount(solved);
        push(children_.data(), alive & ~solved);
    }

    [[nodiscard]] HWY_INLINE Counts count_options(const Node& node) const {
        constexpr int item_bits = std::countr_zero(items);
        Counts counts;
#pragma GCC unroll 64
        for (std::size_t nibble = 0; nibble < 4 * chunks; ++nibble) {
            const Word offset =
                std::rotr(node.live[nibble / 16], static_cast<int>(nibble % 16 * 4) - item_bits) & 15 * items;
            counts = counts + Counts::load(tables_.subset_counts.data() + nibble * 16 * items + offset);
        }
        return counts;
    }

    alignas(64) std::array<std::array<std::uint8_t, items>, batch> counts_;
    std::array<Node, batch> children_;
    std::array<Node, EndgameTables::most_waiting + 2 * batch> stack_;
    Index waiting_ = 0;
    EndgameTables& tables_;
};

/// Runs the smallest Playout that has room.
template <bool multiple, Index items, Index chunks, Index... larger>
bool play_out_within(EndgameTables& tables) {
    if constexpr (sizeof...(larger) > 0) {
        if (tables.option_count > 16 * chunks) return play_out_within<multiple, items, larger...>(tables);
    }
    return Playout<items, chunks, multiple>(tables).run();
}

bool play_out(EndgameTables& tables) {
    const bool is_narrow = tables.item_count <= 32;
#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_NEON
    if (tables.has_multiplicities) {
        return is_narrow ? play_out_within<true, 32, 2, 4, 8, 16>(tables) : play_out_within<true, 64, 4, 8, 16>(tables);
    }
    if (is_narrow) return play_out_within<false, 32, 2, 4, 6, 8, 12, 16>(tables);
    return play_out_within<false, 64, 4, 6, 8, 12, 16>(tables);
#else
    // Each size adds to the time of a build, which kernels that are seldom chosen do not repay.
    if (tables.has_multiplicities) {
        return is_narrow ? play_out_within<true, 32, 4, 16>(tables) : play_out_within<true, 64, 16>(tables);
    }
    return is_narrow ? play_out_within<false, 32, 4, 8, 16>(tables) : play_out_within<false, 64, 8, 16>(tables);
#endif
}
