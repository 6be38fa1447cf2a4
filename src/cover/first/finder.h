// The searches for one solution that a portfolio runs beside the engines.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "cover/kernels.h"
#include "cover/matrix.h"

namespace quadrille::cover {

enum class Verdict : std::uint8_t { open, found, none };

struct Turn {
    /// It ends once the finder has done this much work in all, in the units of Effort.
    double until = 0;
    Budget budget;
    /// Set when another finder has the answer.
    const std::atomic<bool>& is_decided;
};

class Finder {
public:
    virtual ~Finder() = default;

    /// Goes on from where its last turn ended.
    virtual Verdict run(const Turn& turn) = 0;
    /// Once it is found.
    [[nodiscard]] virtual std::vector<Index> solution() = 0;
    [[nodiscard]] virtual double work() const = 0;
    [[nodiscard]] virtual std::uint64_t nodes() const = 0;
};

// The matrix must outlive each of these. With a seed of 0, a first descent breaks ties in the order of the matrix.

/// Branches on the item with the fewest options for each past failure.
[[nodiscard]] std::unique_ptr<Finder> make_weighted_finder(const Matrix& matrix, const Kernels& kernels,
                                                           std::uint64_t seed);
/// Takes the option that is likeliest by iterative proportional fitting.
[[nodiscard]] std::unique_ptr<Finder> make_scaled_finder(const Matrix& matrix, std::uint64_t seed);
/// CaDiCaL. Throws OutOfBudget.
[[nodiscard]] std::unique_ptr<Finder> make_sat_finder(const Matrix& matrix, std::uint64_t seed);

}  // namespace quadrille::cover
