// A count of solutions, which may outgrow any machine word.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace quadrille::cover {

/// Nearly every count fits in a word, so that case is inline and allocates nothing.
class BigCount {
public:
    BigCount() = default;
    explicit BigCount(std::uint64_t count) : low_(count) {}
    /// From digits in base 2^64, lowest first.
    explicit BigCount(std::span<const std::uint64_t> digits);

    BigCount& operator+=(std::uint64_t count) {
        if (low_ + count < low_) return *this += BigCount(count);
        low_ += count;
        return *this;
    }
    BigCount& operator+=(const BigCount& other);
    /// `other` must be no greater.
    [[nodiscard]] BigCount operator-(const BigCount& other) const;
    [[nodiscard]] bool operator<(const BigCount& other) const;

    /// The digits in base 2^64: the lowest, and those above it with no leading zero.
    [[nodiscard]] std::uint64_t low() const { return low_; }
    [[nodiscard]] std::span<const std::uint64_t> high() const { return high_; }

    [[nodiscard]] std::uint64_t saturated() const {
        return high_.empty() ? low_ : std::numeric_limits<std::uint64_t>::max();
    }
    [[nodiscard]] std::string decimal() const;
    /// The text must be decimal digits.
    [[nodiscard]] static BigCount from_decimal(const std::string& text);

private:
    std::uint64_t low_ = 0;
    std::vector<std::uint64_t> high_;
};

}  // namespace quadrille::cover
