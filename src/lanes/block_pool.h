// Memory for blocks of search states.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <vector>

#include "lanes/kernel.h"

namespace quadrille::lanes {

/// Hands out the block given back last, which is the likeliest to be in the cache. It allocates only when none is free.
class BlockPool {
public:
    explicit BlockPool(std::size_t lane_count) : words_(field_count * lane_count) {}

    std::uint16_t* take() {
        if (free_.empty()) return owned_.emplace_back(new (alignment) std::uint16_t[words_]{}).get();
        std::uint16_t* const block = free_.back();
        free_.pop_back();
        return block;
    }

    void give_back(std::uint16_t* block) { free_.push_back(block); }

    void reclaim_all() {
        free_.clear();
        for (const auto& block : owned_) free_.push_back(block.get());
    }

    /// The most blocks that were ever out at once.
    [[nodiscard]] std::size_t peak() const { return owned_.size(); }

private:
    static constexpr std::align_val_t alignment{max_lanes * sizeof(std::uint16_t)};

    struct Release {
        void operator()(std::uint16_t* block) const { ::operator delete[](block, alignment); }
    };

    std::size_t words_;
    std::vector<std::unique_ptr<std::uint16_t, Release>> owned_;
    std::vector<std::uint16_t*> free_;
};

}  // namespace quadrille::lanes
