// A prediction of how long a person takes.
#pragma once

#include "logic/position.h"

namespace quadrille::logic {

class Effort {
public:
    explicit Effort(const Position& /*start*/) {}

    /// Call before the step is applied.
    void add_step(const Position& /*position*/, int rating) { seconds_ += rating * rating / 25.0; }
    double minutes() const { return seconds_ / 60; }

private:
    double seconds_ = 0;
};

}  // namespace quadrille::logic
