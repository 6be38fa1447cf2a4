// The summary of a graded corpus.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "results/result.h"

namespace quadrille::cli {

class Histogram {
public:
    explicit Histogram(Scale scale) : scale_(scale) {}

    /// Safe to call from several threads.
    void add(const results::Result& result);

    /// Bars for the puzzles of each grade, and for those that use each technique.
    [[nodiscard]] std::string draw() const;

private:
    Scale scale_;
    std::mutex mutex_;
    std::map<Grade, std::uint64_t> by_grade_;
    std::map<Technique, std::uint64_t> by_technique_;
    std::map<Status, std::uint64_t> ungraded_;
};

}  // namespace quadrille::cli
