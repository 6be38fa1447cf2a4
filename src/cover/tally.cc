#include "cover/tally.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace quadrille::cover {
namespace {

using BigInteger =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
constexpr unsigned digit_bits = 64;

BigInteger to_big(const Tally& tally) {
    std::vector<std::uint64_t> digits{tally.low()};
    for (const std::uint64_t digit : tally.high()) digits.push_back(digit);
    BigInteger number;
    import_bits(number, digits.begin(), digits.end(), digit_bits, false);
    return number;
}

Tally from_big(const BigInteger& number) {
    std::vector<std::uint64_t> digits;
    export_bits(number, std::back_inserter(digits), digit_bits, false);
    return Tally(digits);
}

}  // namespace

Tally::Tally(std::span<const std::uint64_t> digits) : low_(digits.front()) {
    while (digits.size() > 1 && digits.back() == 0) digits = digits.first(digits.size() - 1);
    high_.assign(digits.begin() + 1, digits.end());
}

Tally& Tally::operator+=(const Tally& other) {
    if (other.high_.empty() && low_ + other.low_ >= low_) {
        low_ += other.low_;
        return *this;
    }
    return *this = from_big(to_big(*this) + to_big(other));
}

Tally Tally::operator-(const Tally& other) const {
    if (high_ == other.high_) return Tally(low_ - other.low_);
    return from_big(to_big(*this) - to_big(other));
}

std::string Tally::decimal() const { return high_.empty() ? std::to_string(low_) : to_big(*this).str(); }

}  // namespace quadrille::cover
