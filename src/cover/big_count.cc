#include "cover/big_count.h"

#include <algorithm>
#include <cassert>

#include <boost/multiprecision/cpp_int.hpp>

namespace quadrille::cover {
namespace {

using BigInteger =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
constexpr unsigned digit_bits = 64;

BigInteger to_big(const BigCount& count) {
    std::vector<std::uint64_t> digits{count.low()};
    for (const std::uint64_t digit : count.high()) digits.push_back(digit);
    BigInteger number;
    import_bits(number, digits.begin(), digits.end(), digit_bits, false);
    return number;
}

BigCount from_big(const BigInteger& number) {
    std::vector<std::uint64_t> digits;
    export_bits(number, std::back_inserter(digits), digit_bits, false);
    return BigCount(digits);
}

}  // namespace

BigCount::BigCount(std::span<const std::uint64_t> digits) : low_(digits.front()) {
    while (digits.size() > 1 && digits.back() == 0) digits = digits.first(digits.size() - 1);
    high_.assign(digits.begin() + 1, digits.end());
}

// A long sweep adds and subtracts at every node, where converting to Boost's numbers would take most of the time.

BigCount& BigCount::operator+=(const BigCount& other) {
    bool carry = __builtin_add_overflow(low_, other.low_, &low_);
    if (high_.size() < other.high_.size()) high_.resize(other.high_.size());
    for (std::size_t place = 0; place < high_.size() && (carry || place < other.high_.size()); ++place) {
        const __uint128_t sum =
            __uint128_t{high_[place]} + (place < other.high_.size() ? other.high_[place] : 0) + carry;
        high_[place] = static_cast<std::uint64_t>(sum);
        carry = sum >> digit_bits != 0;
    }
    if (carry) high_.push_back(1);
    return *this;
}

BigCount BigCount::operator-(const BigCount& other) const {
    assert(!(*this < other));
    BigCount rest = *this;
    bool borrow = __builtin_sub_overflow(low_, other.low_, &rest.low_);
    for (std::size_t place = 0; place < high_.size(); ++place) {
        const __uint128_t left =
            __uint128_t{high_[place]} - (place < other.high_.size() ? other.high_[place] : 0) - borrow;
        rest.high_[place] = static_cast<std::uint64_t>(left);
        borrow = left >> digit_bits != 0;
    }
    while (!rest.high_.empty() && rest.high_.back() == 0) rest.high_.pop_back();
    return rest;
}

bool BigCount::operator<(const BigCount& other) const {
    if (high_.size() != other.high_.size()) return high_.size() < other.high_.size();
    if (high_ == other.high_) return low_ < other.low_;
    return std::lexicographical_compare(high_.rbegin(), high_.rend(), other.high_.rbegin(), other.high_.rend());
}

BigCount BigCount::from_decimal(const std::string& text) {
    // Boost takes a leading zero for octal.
    return from_big(BigInteger(text.substr(std::min(text.find_first_not_of('0'), text.size() - 1))));
}

std::string BigCount::decimal() const { return high_.empty() ? std::to_string(low_) : to_big(*this).str(); }

}  // namespace quadrille::cover
