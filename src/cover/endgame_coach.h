// Deciding when to hand a subproblem to the endgame.
//
// Too late, and numbering it afresh costs more than it saves; too early, and every node carries options that died long
// ago. The best moment differs from problem to problem, so it is learnt: each subtree that is walked shows what
// walking took and what the endgame would have taken, and subproblems with as many live options follow that lead.
#pragma once

#include <algorithm>
#include <array>

#include "cover/endgame.h"
#include "cover/memo_table.h"

namespace quadrille::cover {

class EndgameCoach {
public:
    struct Size {
        Index items = 0;
        Index options = 0;
    };

    /// In the units of Effort.
    [[nodiscard]] static double work_of(Size size, double nodes) {
        const double vectors = size.items <= 32 ? 1 : 1.5;
        return 400 + 70.0 * size.options + nodes * (15 + 0.3 * vectors * size.options);
    }

    [[nodiscard]] bool should_play(Size size) {
        Lesson& lesson = lesson_for(size);
        // Walking now and then keeps the lesson true.
        return lesson.gain > 0 && lesson.nodes < most_expected_nodes && ++lesson.plays % 32 != 0;
    }
    void learn_from_walk(Size size, Effort effort) {
        Lesson& lesson = lesson_for(size);
        const double nodes = std::min(effort.nodes, double{EndgameTables::most_nodes});
        lesson.nodes += (nodes - lesson.nodes) * rate;
        lesson.gain += (std::min(effort.work - work_of(size, effort.nodes), most_gain) - lesson.gain) * rate;
        lesson.gain = std::max(lesson.gain, -most_gain);
    }
    void learn_from_failure(Size size) { lesson_for(size).nodes = EndgameTables::most_nodes; }

private:
    static constexpr double rate = 1.0 / 8;
    static constexpr double most_expected_nodes = EndgameTables::most_nodes / 4.0;
    static constexpr double most_gain = 1e6;
    static constexpr Index options_per_lesson = 8;

    /// Running means of the size of a subtree, and of the work that the endgame would save on it.
    struct Lesson {
        double nodes = 0;
        double gain = 0;
        unsigned plays = 0;
    };

    Lesson& lesson_for(Size size) { return lessons_[(size.options - 1) / options_per_lesson]; }

    std::array<Lesson, EndgameTables::most_options / options_per_lesson + 1> lessons_{};
};

}  // namespace quadrille::cover
