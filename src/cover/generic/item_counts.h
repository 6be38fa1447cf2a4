// A byte for each item of an endgame: the only vector type that the endgame needs.
// Part of kernels.cc, which includes it once for each instruction set.

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

/// The plain twin, with eight counts to a word. No count passes 255, so none carries into its neighbour.
template <Index items>
class ItemCounts {
public:
    /// 1 for each item of the set.
    static ItemCounts ones_at(Word set) {
        ItemCounts counts;
        // The places past the last option keep the items of earlier endgames, which may have had more.
        set &= ~Word{0} >> (word_bits - items);
        for (const int item : base::SetBits(set)) counts.parts_[item / 8] |= Word{1} << (item % 8 * 8);
        return counts;
    }
    static ItemCounts load(const std::uint8_t* place) {
        ItemCounts counts;
        std::memcpy(counts.parts_.data(), place, items);
        return counts;
    }
    ItemCounts operator+(ItemCounts other) const {
        for (Index part = 0; part < parts_.size(); ++part) other.parts_[part] += parts_[part];
        return other;
    }
    /// Each difference, or 0 where that would be negative.
    [[nodiscard]] ItemCounts less(const ItemCounts& other) const {
        return bytewise(other, [](int one, int two) { return std::max(one - two, 0); });
    }
    /// These counts, but 0 where `other` is.
    [[nodiscard]] ItemCounts where(const ItemCounts& other) const {
        return bytewise(other, [](int one, int two) { return two == 0 ? 0 : one; });
    }
    void store(std::uint8_t* place) const { std::memcpy(place, parts_.data(), items); }

    /// The least count other than 0, or 0 if there is none.
    [[nodiscard]] std::uint8_t least_positive() const {
        std::uint8_t least = 255;
        for (const std::uint8_t count : std::bit_cast<std::array<std::uint8_t, items>>(parts_)) {
            least = std::min(least, static_cast<std::uint8_t>(count - 1));
        }
        return least + 1;
    }
    [[nodiscard]] Word items_with(std::uint8_t count) const {
        constexpr Word ones = 0x0101010101010101;
        constexpr Word low_bits = 0x7f * ones;
        constexpr Word gather_high_bits = 0x0002040810204081;
        Word set = 0;
        for (Index part = 0; part < parts_.size(); ++part) {
            const Word difference = parts_[part] ^ count * ones;
            const Word equal = ~(((difference & low_bits) + low_bits) | difference | low_bits);
            set |= equal * gather_high_bits >> 56 << (8 * part);
        }
        return set;
    }

private:
    template <class Operation>
    [[nodiscard]] ItemCounts bytewise(const ItemCounts& other, Operation operation) const {
        auto mine = std::bit_cast<std::array<std::uint8_t, items>>(parts_);
        const auto theirs = std::bit_cast<std::array<std::uint8_t, items>>(other.parts_);
        for (Index item = 0; item < items; ++item)
            mine[item] = static_cast<std::uint8_t>(operation(mine[item], theirs[item]));
        return load(mine.data());
    }

    std::array<Word, items / 8> parts_{};
};

#else

template <class Tag>
HWY_INLINE std::uint8_t least_lane(Tag tag, hn::Vec<Tag> bytes) {
    if constexpr (hn::MaxLanes(tag) > 16) {
        const hn::Half<Tag> half;
        return least_lane(half, hn::Min(hn::LowerHalf(half, bytes), hn::UpperHalf(half, bytes)));
    } else {
        // With each pair of bytes folded into a word, one instruction finishes.
        const hn::Repartition<std::uint16_t, Tag> words;
        const auto pairs = hn::Min(bytes, hn::BitCast(tag, hn::ShiftRight<8>(hn::BitCast(words, bytes))));
        return static_cast<std::uint8_t>(hn::GetLane(hn::MinOfLanes(words, hn::BitCast(words, pairs))));
    }
}

template <Index items>
class ItemCounts {
public:
    HWY_INLINE ItemCounts() {
        for (auto& part : parts_) part = hn::Zero(Tag());
    }
    HWY_INLINE static ItemCounts ones_at(Word set) {
        ItemCounts counts;
        for (Index part = 0; part < part_count; ++part) {
            const auto bits = std::bit_cast<std::array<std::uint8_t, 8>>(set >> (part * lanes));
            counts.parts_[part] = hn::IfThenElseZero(hn::LoadMaskBits(Tag(), bits.data()), hn::Set(Tag(), 1));
        }
        return counts;
    }
    HWY_INLINE static ItemCounts load(const std::uint8_t* place) {
        ItemCounts counts;
        for (Index part = 0; part < part_count; ++part) counts.parts_[part] = hn::Load(Tag(), place + part * lanes);
        return counts;
    }
    HWY_INLINE ItemCounts operator+(const ItemCounts& other) const {
        ItemCounts sum;
        for (Index part = 0; part < part_count; ++part) sum.parts_[part] = hn::Add(parts_[part], other.parts_[part]);
        return sum;
    }
    [[nodiscard]] HWY_INLINE ItemCounts less(const ItemCounts& other) const {
        ItemCounts rest;
        for (Index part = 0; part < part_count; ++part)
            rest.parts_[part] = hn::SaturatedSub(parts_[part], other.parts_[part]);
        return rest;
    }
    [[nodiscard]] HWY_INLINE ItemCounts where(const ItemCounts& other) const {
        ItemCounts kept;
        for (Index part = 0; part < part_count; ++part) {
            kept.parts_[part] = hn::IfThenZeroElse(hn::Eq(other.parts_[part], hn::Zero(Tag())), parts_[part]);
        }
        return kept;
    }
    HWY_INLINE void store(std::uint8_t* place) const {
        for (Index part = 0; part < part_count; ++part) hn::Store(parts_[part], Tag(), place + part * lanes);
    }

    [[nodiscard]] HWY_INLINE std::uint8_t least_positive() const {
        // Less one, a count of 0 wraps round to be the greatest.
        auto least = hn::Set(Tag(), 255);
        for (const auto& part : parts_) least = hn::Min(least, hn::Sub(part, hn::Set(Tag(), 1)));
        return least_lane(Tag(), least) + 1;
    }
    [[nodiscard]] HWY_INLINE Word items_with(std::uint8_t count) const {
        Word set = 0;
        for (Index part = 0; part < part_count; ++part) {
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(Tag(), hn::Eq(parts_[part], hn::Set(Tag(), count)), bits.data());
            set |= std::bit_cast<Word>(bits) << (part * lanes);
        }
        return set;
    }

private:
    using Tag = hn::CappedTag<std::uint8_t, items>;
    static constexpr Index lanes = hn::MaxLanes(Tag());
    static constexpr Index part_count = items / lanes;

    hn::Vec<Tag> parts_[part_count];
};

#endif
