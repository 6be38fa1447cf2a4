// The summary of a graded corpus.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "quadrille/grade.h"
#include "quadrille/status.h"

namespace quadrille::cli {

class Histogram {
public:
    void add(const Grading& grading);
    /// A puzzle that has no grade.
    void add(Status status) { ++ungraded_[status]; }
    void add(const Histogram& other);

    /// Bars for the puzzles of each grade, and for those that use each technique.
    [[nodiscard]] std::string draw() const;

private:
    std::map<Grade, std::uint64_t> by_grade_;
    std::map<Technique, std::uint64_t> by_technique_;
    std::map<Status, std::uint64_t> ungraded_;
};

}  // namespace quadrille::cli
