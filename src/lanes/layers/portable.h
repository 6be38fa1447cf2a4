// The primitives of generic/algorithm.h in plain vector arithmetic, for any lane_count and any processor. Like that
// file, this one is included inside a namespace.

using Lanes = std::uint16_t __attribute__((vector_size(2 * lane_count)));

inline LaneSet lanes_equal(Lanes a, Lanes b) {
    LaneSet equal = 0;
    for (std::size_t lane = 0; lane < lane_count; ++lane) equal |= static_cast<LaneSet>(a[lane] == b[lane]) << lane;
    return equal;
}

inline Lanes minus_or_zero(Lanes a, Lanes b) { return a < b ? Lanes{} : a - b; }

inline Lanes if_overlap(Lanes a, Lanes b, Lanes value) { return (a & b) == 0 ? Lanes{} : value; }

inline Lanes look_up(const std::array<std::uint8_t, 16>& table, Lanes index) {
    Lanes found{};
    for (std::size_t lane = 0; lane < lane_count; ++lane) found[lane] = table[index[lane]];
    return found;
}

inline Lanes count_digits(Lanes masks) {
    const Lanes pairs = masks - (masks >> 1 & 0x55);
    const Lanes nibbles = (pairs & 0x133) + (pairs >> 2 & 0x33);
    return (nibbles + (nibbles >> 4) + (nibbles >> 8)) & 0xF;
}

template <class Cell>
inline Lanes load_groups(const Cell* const* grids, std::size_t offset) {
    std::array<std::uint16_t, lane_count> groups;
    for (std::size_t lane = 0; lane < lane_count; lane += 8) std::memcpy(&groups[lane], grids[lane] + offset, 16);
    Lanes value;
    std::memcpy(&value, groups.data(), sizeof value);
    return value;
}

class Router {
public:
    Router(Lanes source, Lanes filled) : source_(source), filled_(filled) {}

    Lanes operator()(const std::uint16_t* from, Lanes old) const {
        Lanes moved{};
        for (std::size_t lane = 0; lane < lane_count; ++lane) moved[lane] = from[source_[lane]];
        return (moved & filled_) | (old & ~filled_);
    }

private:
    Lanes source_;
    Lanes filled_;
};
