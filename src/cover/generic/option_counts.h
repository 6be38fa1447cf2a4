// Counting the options of items on a whole board. Part of kernels.cc, which includes it once for each instruction set.

Index count(std::span<const Word> set) {
    Index members = 0;
    for (const Word word : set) members += std::popcount(word);
    return members;
}

void intersect(const Word* one, const Word* other, std::span<Word> both) {
    const hn::CappedTag<Word, 4> tag;
    std::size_t word = 0;
    for (; word + hn::Lanes(tag) <= both.size(); word += hn::Lanes(tag)) {
        hn::StoreU(hn::And(hn::LoadU(tag, one + word), hn::LoadU(tag, other + word)), tag, both.data() + word);
    }
    for (; word < both.size(); ++word) both[word] = one[word] & other[word];
}

/// Adds an item's live options to `total`. It may stop once that has reached `enough`.
HWY_INLINE std::int32_t add_live_options(const ItemMask& mask, std::span<const Word> live_set, std::int32_t total,
                                         std::int32_t enough) {
    const std::size_t first_word = std::min<std::size_t>(mask.first_word, live_set.size());
    const Word* mine = mask.words;
    const Word* const end = mine + std::min<std::size_t>(mask.word_count, live_set.size() - first_word);
    const Word* live = live_set.data() + first_word;
#if HWY_TARGET == HWY_AVX3_DL
    // Only here does a vector count bits in one instruction. It is so quick that stopping early seldom pays.
    while (end - mine > 4) {
        const hn::ScalableTag<Word> tag;
        const std::size_t words = std::min<std::size_t>(end - mine, 4 * hn::Lanes(tag));
        auto counts = hn::Zero(tag);
        for (std::size_t word = 0; word < words; word += hn::Lanes(tag)) {
            const auto within = hn::FirstN(tag, words - word);
            const auto both =
                hn::And(hn::MaskedLoad(within, tag, mine + word), hn::MaskedLoad(within, tag, live + word));
            counts = hn::Add(counts, hn::PopulationCount(both));
        }
        total += static_cast<std::int32_t>(hn::GetLane(hn::SumOfLanes(tag, counts)));
        if (total >= enough) return total;
        mine += words;
        live += words;
    }
#endif
    for (; end - mine >= 4; mine += 4, live += 4) {
        for (int word = 0; word < 4; ++word) total += std::popcount(mine[word] & live[word]);
        if (total >= enough) return total;
    }
    if (end - mine >= 1) total += std::popcount(mine[0] & live[0]);
    if (end - mine >= 2) total += std::popcount(mine[1] & live[1]);
    if (end - mine >= 3) total += std::popcount(mine[2] & live[2]);
    return total;
}

Index count_common(const ItemMask& mask, std::span<const Word> live) {
    return static_cast<Index>(add_live_options(mask, live, 0, std::numeric_limits<std::int32_t>::max()));
}

Choice find_scarcest(const ItemMask* masks, const Subproblem& subproblem, Index window, Word* forced) {
    const Index first = first_member(subproblem.needy);
    if (first == nothing) return {};
    const auto end = std::min<std::uint64_t>(std::uint64_t{first} + window, subproblem.needy.size() * word_bits);
    const std::span<const Word> live = subproblem.live;
    const std::int32_t* const room = subproblem.room.empty() ? nullptr : subproblem.room.data();
    Choice best;
    for (Index word = 0; word < subproblem.needy.size(); ++word) {
        const Word within = word < end / word_bits    ? ~Word{0}
                            : word == end / word_bits ? bit_of(end % word_bits) - 1
                                                      : 0;
        Word singles = 0;
        for (const int bit : base::SetBits(subproblem.needy[word] & within)) {
            const Index item = word * word_bits + bit;
            const std::int32_t spare = room == nullptr ? 0 : 1 - (room[item] - masks[item].slack);
            const std::int32_t ways = add_live_options(masks[item], live, spare, std::max(best.ways, 2));
            if (ways <= 0) return {item, ways};
            singles |= Word{ways == 1} << bit;
            best.item = ways < best.ways ? item : best.item;
            best.ways = std::min(ways, best.ways);
        }
        forced[word] = singles;
    }
    return best;
}

Index find_least(std::span<const std::int32_t> values) {
    const hn::ScalableTag<std::int32_t> tag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto load = [&](std::size_t place) HWY_ATTR { return hn::LoadU(tag, values.data() + place); };
    auto least = load(0);
    for (std::size_t place = 0; place < values.size(); place += 4 * lanes) {
        const auto low = hn::Min(load(place), load(place + lanes));
        const auto high = hn::Min(load(place + 2 * lanes), load(place + 3 * lanes));
        least = hn::Min(least, hn::Min(low, high));
    }
    least = hn::MinOfLanes(tag, least);
    std::size_t place = 0;
    while (hn::AllFalse(tag, hn::Eq(load(place), least))) place += lanes;
    return static_cast<Index>(place + hn::FindFirstTrue(tag, hn::Eq(load(place), least)));
}

Index find_least_product(std::span<const std::int32_t> values, const float* factors, std::int32_t ignored) {
    const hn::ScalableTag<std::int32_t> tag;
    const hn::ScalableTag<float> floats;
    const std::size_t lanes = hn::Lanes(tag);
    // Positive floats are in the same order as their bits, and integers have the quicker minimum.
    constexpr std::int32_t none = std::numeric_limits<std::int32_t>::max();
    const auto product = [&](std::size_t place) HWY_ATTR {
        const auto value = hn::LoadU(tag, values.data() + place);
        const auto bits = hn::BitCast(tag, hn::Mul(hn::ConvertTo(floats, value), hn::LoadU(floats, factors + place)));
        return hn::IfThenElse(hn::Lt(value, hn::Set(tag, ignored)), bits, hn::Set(tag, none));
    };
    auto least = hn::Set(tag, none);
    auto blocks = hn::Zero(tag);
    for (std::size_t block = 0; block < values.size(); block += least_block) {
        auto own = product(block);
        for (std::size_t place = lanes; place < least_block; place += lanes) own = hn::Min(own, product(block + place));
        blocks = hn::IfThenElse(hn::Lt(own, least), hn::Set(tag, static_cast<std::int32_t>(block)), blocks);
        least = hn::Min(least, own);
    }
    const auto overall = hn::MinOfLanes(tag, least);
    if (hn::GetLane(overall) == none) return nothing;
    auto place = static_cast<std::size_t>(
        hn::GetLane(hn::MinOfLanes(tag, hn::IfThenElse(hn::Eq(least, overall), blocks, hn::Set(tag, none)))));
    while (hn::AllFalse(tag, hn::Eq(product(place), overall))) place += lanes;
    return static_cast<Index>(place + hn::FindFirstTrue(tag, hn::Eq(product(place), overall)));
}
