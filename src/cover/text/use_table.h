// What each word of an option means. Looking words up is most of the time that reading takes, and nearly all of them
// have at most eight bytes, so those are kept as numbers in a flat table.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "quadrille/cover.h"

namespace quadrille::cover {

class UseTable {
public:
    /// As `problem.parse_use`. The word is not empty, and has no NUL.
    CoverUse find(std::string_view word, CoverProblem& problem) {
        if (word.size() > sizeof(std::uint64_t)) return problem.parse_use(word);
        std::uint64_t key = 0;
        for (const char byte : word) key = key << 8 | static_cast<unsigned char>(byte);
        Slot& slot = slot_for(key);
        if (slot.key == key) return slot.use;
        const CoverUse use = problem.parse_use(word);
        slot = {key, use};
        if (++filled_ > slots_.size() / 4) grow();
        return use;
    }

private:
    /// Empty if its key is 0.
    struct Slot {
        std::uint64_t key = 0;
        CoverUse use;
    };

    Slot& slot_for(std::uint64_t key) {
        std::size_t place = key * 0x9e3779b97f4a7c15 >> (64 - std::countr_zero(slots_.size()));
        while (slots_[place].key != key && slots_[place].key != 0) place = (place + 1) & (slots_.size() - 1);
        return slots_[place];
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.key != 0) slot_for(slot.key) = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t filled_ = 0;
};

}  // namespace quadrille::cover
