#include "cover/big_count.h"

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

BigCount& BigCount::operator+=(const BigCount& other) {
    if (other.high_.empty() && low_ + other.low_ >= low_) {
        low_ += other.low_;
        return *this;
    }
    return *this = from_big(to_big(*this) + to_big(other));
}

BigCount BigCount::operator-(const BigCount& other) const {
    assert(high_ != other.high_ || low_ >= other.low_);
    if (high_ == other.high_) return BigCount(low_ - other.low_);
    return from_big(to_big(*this) - to_big(other));
}

std::string BigCount::decimal() const { return high_.empty() ? std::to_string(low_) : to_big(*this).str(); }

}  // namespace quadrille::cover
