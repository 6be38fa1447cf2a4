// Walking the set bits of a word.
#pragma once

#include <bit>
#include <concepts>

namespace quadrille::base {

/// `for (const int bit : SetBits(word))` visits the places of the ones, lowest first.
template <std::unsigned_integral Word>
class SetBits {
public:
    constexpr explicit SetBits(Word word) : word_(word) {}

    [[nodiscard]] constexpr SetBits begin() const { return *this; }
    [[nodiscard]] constexpr SetBits end() const { return SetBits(0); }
    constexpr int operator*() const { return std::countr_zero(word_); }
    constexpr SetBits& operator++() {
        word_ &= word_ - 1;
        return *this;
    }
    friend constexpr bool operator==(SetBits, SetBits) = default;

private:
    Word word_;
};

}  // namespace quadrille::base
