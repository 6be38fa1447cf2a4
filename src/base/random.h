// Seeded random numbers that are the same on every machine and standard library.
#pragma once

#include <boost/random/uniform_int_distribution.hpp>
#include <cstdint>
#include <iterator>
#include <limits>
#include <utility>

namespace quadrille::base {

/// The finaliser of SplitMix64 (Steele, Lea and Flood): a bijection in which every bit moves every other.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

/// A SplitMix64 engine. Its state is one word, so each puzzle can have a stream of its own at no cost.
class Random {
public:
    using result_type = std::uint64_t;

    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed + step) + stream)) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
    result_type operator()() { return mix(state_ += step); }

    /// Uniform from 0 to `bound` - 1. Boost's distribution is used because the standard ones differ between libraries.
    template <class Integer>
    Integer below(Integer bound) {
        return boost::random::uniform_int_distribution<Integer>(0, bound - 1)(*this);
    }

    /// Fisher and Yates's shuffle, since std::shuffle differs between libraries too.
    template <class Elements>
    void shuffle(Elements&& elements) {
        for (std::size_t left = std::size(elements); left > 1; --left) {
            std::swap(elements[left - 1], elements[below(left)]);
        }
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;
    std::uint64_t state_;
};

}  // namespace quadrille::base
