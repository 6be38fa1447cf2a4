// The search of an endgame. Part of kernels.cc, which includes it once for each instruction set.
//
// A round takes a batch of forks off the stack, tries one option at each, and counts the options of every child. Each
// loop does the same to all its nodes, and notes in a bit set which of them go on to the next. So no branch, and no
// address that is written to, waits on a count, and the processor works on several nodes at once.

/// Turns a square of bits about its diagonal, by swapping ever smaller blocks (Warren, Hacker's Delight, 7-3).
template <Index width = word_bits / 2>
HWY_INLINE void transpose(std::array<Word, word_bits>& rows) {
    constexpr Word low_blocks = ~Word{0} / ((Word{1} << width) + 1);
    for (Index block = 0; block < word_bits; block += 2 * width) {
        for (Index row = block; row < block + width; ++row) {
            const Word swapped = (rows[row] >> width ^ rows[row + width]) & low_blocks;
            rows[row] ^= swapped << width;
            rows[row + width] ^= swapped;
        }
    }
    if constexpr (width > 1) transpose<width / 2>(rows);
}

/// Has room for `items` items and 16 * `chunks` options.
template <Index items, Index chunks>
class Playout {
public:
    explicit Playout(EndgameTables& tables) : tables_(tables) {}

    bool run() {
        tabulate_items();
        tabulate_options();
        tabulate_subsets();
        tables_.node_count = 1;
        tables_.guess_count = tables_.solution_count = 0;
        children_[0] = root();
        for (examine(1); waiting_ > 0; examine(expand())) {
            if (tables_.node_count > EndgameTables::most_nodes || waiting_ > EndgameTables::most_waiting) return false;
        }
        return true;
    }

private:
    static constexpr Index words = words_for(16 * chunks);
    static constexpr Index batch = EndgameTables::batch;
    static constexpr std::size_t table_size = std::size_t{16} * items;
    using Counts = ItemCounts<items>;
    using OptionSet = std::array<Word, words>;

    struct Node {
        OptionSet live;
        Word needy;
        std::uint16_t number;
        /// The item that it branches on, and how many options of that item are left to try.
        std::uint16_t item;
        std::uint32_t untried;
    };

    void tabulate_items() {
        for (Index word = 0; word < words; ++word) {
            std::array<Word, word_bits> square;
            std::memcpy(square.data(), &tables_.items_of[word * word_bits], sizeof square);
            transpose(square);
            for (Index item = 0; item < items; ++item) options_of_[item][word] = square[item];
        }
    }

    void tabulate_options() {
        for (Index option = 0; option < tables_.option_count; ++option) {
            OptionSet clashing;
            std::memcpy(clashing.data(), tables_.secondary_clashes[option].data(), sizeof clashing);
            for (const int item : base::SetBits(tables_.items_of[option])) {
                for (Index word = 0; word < words; ++word) clashing[word] |= options_of_[item][word];
            }
            clashing_with_[option] = clashing;
        }
    }

    void tabulate_subsets() {
        for (Index first = 0; first < 16 * chunks; first += 4) {
            std::uint8_t* const table = tables_.subset_counts.data() + first / 4 * table_size;
            std::array<Counts, 4> pairs{Counts(), ones_of(first), ones_of(first + 1), Counts()};
            pairs[3] = pairs[1] + pairs[2];
            const Counts third = ones_of(first + 2);
            const Counts fourth = ones_of(first + 3);
            for (std::size_t subset = 0; subset < 4; ++subset) {
                pairs[subset].store(table + subset * items);
                (pairs[subset] + third).store(table + (subset + 4) * items);
                (pairs[subset] + fourth).store(table + (subset + 8) * items);
                (pairs[subset] + third + fourth).store(table + (subset + 12) * items);
            }
        }
    }

    [[nodiscard]] HWY_INLINE Counts ones_of(Index option) const { return Counts::ones_at(tables_.items_of[option]); }

    [[nodiscard]] Node root() const {
        Node node{};
        node.needy = ~Word{0} >> (word_bits - tables_.item_count);
        for (Index word = 0; word < words && word * word_bits < tables_.option_count; ++word) {
            node.live[word] = ~Word{0} >> (word_bits - std::min(word_bits, tables_.option_count - word * word_bits));
        }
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
                child.live[word] = fork.live[word] & ~clashing_with_[option][word];
                fork.live[word] &= ~only_option[option][word];
            }
            child.needy = fork.needy & ~tables_.items_of[option];
            child.number = static_cast<std::uint16_t>(first_number + place);
            solved |= Word{child.needy == 0} << place;
            unfinished |= Word{--fork.untried != 0} << place;
        }
        tables_.node_count += fork_count;
        tables_.guess_count += std::popcount(unfinished);
        push(forks, unfinished);
        record(solved);
        return ~solved & (~Word{0} >> (word_bits - fork_count));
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
            const auto place = static_cast<Index>(std::countr_zero(fork.live[word] & options_of_[fork.item][word]));
            option = place + (option & (0 - place / word_bits));
        }
        return option;
    }

    /// Stacks each of these children that is not a dead end, as a fork on its scarcest item.
    HWY_INLINE void examine(Word children) {
        Word alive = 0;
        for (const int place : base::SetBits(children)) {
            const Counts counts = count_options(children_[place]);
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
        }
        // If every item has just one option, those options share no primary item, and only a
        // secondary one could keep them from being a solution.
        const Word solved = tables_.lists_solutions || tables_.has_secondary_items ? 0 : all_forced;
        tables_.solution_count += std::popcount(solved);
        push(children_.data(), alive & ~solved);
    }

    [[nodiscard]] HWY_INLINE Counts count_options(const Node& node) const {
        constexpr int item_bits = std::countr_zero(items);
        Counts counts;
#pragma GCC unroll 64
        for (Index nibble = 0; nibble < 4 * chunks; ++nibble) {
            const Word offset =
                std::rotr(node.live[nibble / 16], static_cast<int>(nibble % 16 * 4) - item_bits) & 15 * items;
            counts = counts + Counts::load(tables_.subset_counts.data() + nibble * table_size + offset);
        }
        return counts;
    }

    static constexpr auto only_option = [] {
        std::array<OptionSet, 16 * chunks> sets{};
        for (Index option = 0; option < sets.size(); ++option) insert(sets[option].data(), option);
        return sets;
    }();

    alignas(64) std::array<std::array<std::uint8_t, items>, batch> counts_;
    std::array<OptionSet, items> options_of_;
    std::array<OptionSet, 16 * chunks> clashing_with_;
    std::array<Node, batch> children_;
    std::array<Node, EndgameTables::most_waiting + 2 * batch> stack_;
    Index waiting_ = 0;
    EndgameTables& tables_;
};

/// Runs the smallest Playout that has room.
template <Index items, Index chunks, Index... larger>
bool play_out_within(EndgameTables& tables) {
    if constexpr (sizeof...(larger) > 0) {
        if (tables.option_count > 16 * chunks) return play_out_within<items, larger...>(tables);
    }
    return Playout<items, chunks>(tables).run();
}

bool play_out(EndgameTables& tables) {
    if (tables.item_count <= 32) return play_out_within<32, 2, 4, 6, 8, 12, 16>(tables);
    return play_out_within<64, 4, 6, 8, 12, 16>(tables);
}
