// The tables that an endgame is played from. Part of kernels.cc, which includes it once for each instruction set.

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

/// Fills `options_of`, and adds to `clashes` the options that share a primary item with room for only one.
HWY_NOINLINE void tabulate_clashes(EndgameTables& tables) {
    for (Index word = 0; word < words_for(tables.option_count); ++word) {
        std::array<Word, word_bits> square;
        std::memcpy(square.data(), &tables.items_of[word * word_bits], sizeof square);
        transpose(square);
        for (Index item = 0; item < tables.item_count; ++item) tables.options_of[item][word] = square[item];
    }
    for (Index option = 0; option < tables.option_count; ++option) {
        auto clashes = tables.has_secondary_items ? tables.clashes[option] : EndgameTables::OptionSet{};
        for (const int item : base::SetBits(tables.items_of[option] & ~tables.roomy_items)) {
            for (Index word = 0; word < clashes.size(); ++word) clashes[word] |= tables.options_of[item][word];
        }
        tables.clashes[option] = clashes;
    }
}

/// Fills `subset_counts` for so many options, of which those past the last are never live.
template <Index items>
HWY_NOINLINE void tabulate_subsets(EndgameTables& tables, Index options) {
    using Counts = ItemCounts<items>;
    std::uint8_t* table = tables.subset_counts.data();
    for (Index first = 0; first < options; first += 4, table += std::size_t{16} * items) {
        if (first >= tables.option_count) {
            Counts().store(table);
            continue;
        }
        const Word* const four = &tables.items_of[first];
        const Counts one = Counts::ones_at(four[0]);
        const Counts two = Counts::ones_at(four[1]);
        const Counts third = Counts::ones_at(four[2]);
        const Counts fourth = Counts::ones_at(four[3]);
        const Counts pairs[]{Counts(), one, two, one + two};
        for (std::size_t subset = 0; subset < 4; ++subset) {
            pairs[subset].store(table + subset * items);
            (pairs[subset] + third).store(table + (subset + 4) * items);
            (pairs[subset] + fourth).store(table + (subset + 8) * items);
            (pairs[subset] + third + fourth).store(table + (subset + 12) * items);
        }
    }
}
