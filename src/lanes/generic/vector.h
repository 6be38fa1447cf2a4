// Small helpers over `Lanes`. Part of algorithm.h.

inline Lanes all(std::uint16_t value) { return Lanes{} + value; }

inline Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes greatest(Lanes a, Lanes b) { return a < b ? b : a; }

inline Lanes load(const std::uint16_t* block, std::size_t field) {
    Lanes value;
    std::memcpy(&value, __builtin_assume_aligned(block + field * lane_count, sizeof value), sizeof value);
    return value;
}

inline void store(std::uint16_t* block, std::size_t field, Lanes value) {
    std::memcpy(__builtin_assume_aligned(block + field * lane_count, sizeof value), &value, sizeof value);
}
