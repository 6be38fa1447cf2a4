// The ratings and counts of a path, gathered step by step. Every ladder grades through it.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "logic/catalogue.h"
#include "quadrille/grade.h"

namespace quadrille::logic {

class StepCounter {
public:
    explicit StepCounter(Scale scale) { grading_.scale = scale; }

    void add(Technique technique, int tenths, bool places) {
        assert(info_of(technique, grading_.scale).lowest.tenths <= tenths &&
               tenths <= info_of(technique, grading_.scale).highest.tenths);
        kinds_used_ += counts_[static_cast<std::size_t>(technique)]++ == 0 ? 1 : 0;
        if (tenths > grading_.rating.tenths) {
            if (!grading_.hardest) grading_.ed = {tenths};
            grading_.rating = {tenths};
            grading_.hardest = technique;
        }
        if (!has_placed_ && places) {
            grading_.ep = grading_.rating;
            has_placed_ = true;
        }
    }

    /// Call if no technique offers a step.
    void set_beyond_every_technique() { grading_.rating = beyond_every_technique; }

    /// The caller adds the effort, and the grid that was reached.
    Grading finish(GradeOutcome outcome) && {
        grading_.outcome = outcome;
        if (!has_placed_) grading_.ep = grading_.rating;
        grading_.techniques.reserve(kinds_used_);
        list_counts(techniques(grading_.scale));
        list_counts(variant_techniques());
        return std::move(grading_);
    }

private:
    void list_counts(std::span<const TechniqueInfo> catalogue) {
        for (const TechniqueInfo& info : catalogue) {
            if (grading_.techniques.size() == kinds_used_) break;
            const int count = counts_[static_cast<std::size_t>(info.technique)];
            if (count != 0) grading_.techniques.push_back({info.technique, count});
        }
    }

    Grading grading_;
    std::array<std::uint16_t, technique_count> counts_{};
    std::size_t kinds_used_ = 0;
    bool has_placed_ = false;
};

}  // namespace quadrille::logic
