// Random sequences of calls on the public interface. Each object is paired with a plain model of what it should hold.
//
// A failure names its seed and lists the calls that led to it. `QUADRILLE_SEQUENCE=17 api_tests` replays seed 17 alone,
// and `QUADRILLE_SEQUENCES=100000 api_tests` tries that many.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "base/random.h"

namespace quadrille::tests {

/// The objects of one sequence live in this many slots, between which they are copied and moved.
inline constexpr int slot_count = 3;

template <class World>
struct Call {
    const char* name;
    /// Acts on the objects in slot `to`. Slot `from` may be the same one.
    void (World::*make)(int to, int from);
};

/// `World` is built from a source of random numbers, and lists its `calls()`.
template <class World>
void run_sequences(std::uint64_t usual_count, int length) {
    // NOLINTBEGIN(concurrency-mt-unsafe): nothing sets the environment.
    const char* const only = std::getenv("QUADRILLE_SEQUENCE");
    const char* const count = std::getenv("QUADRILLE_SEQUENCES");
    // NOLINTEND(concurrency-mt-unsafe)
    const std::uint64_t first = only != nullptr ? std::stoull(only) : 0;
    const std::uint64_t end = only != nullptr ? first + 1 : count != nullptr ? std::stoull(count) : usual_count;
    const std::vector<Call<World>> calls = World::calls();
    for (std::uint64_t seed = first; seed < end; ++seed) {
        base::Random random(seed);
        World world(random);
        std::string history;
        // Flushed, so that the seed is known even if a sanitizer ends the program.
        std::cout << "QUADRILLE_SEQUENCE=" << seed << '\r' << std::flush;
        for (int step = 0; step < length; ++step) {
            const Call<World> call = calls[random.below(calls.size())];
            const int to = random.below(slot_count);
            const int from = random.below(slot_count);
            history += std::string(call.name) + '(' + std::to_string(to) + ',' + std::to_string(from) + ") ";
            EXPECT_NO_THROW((world.*call.make)(to, from));
            ASSERT_FALSE(testing::Test::HasFailure()) << "replay with QUADRILLE_SEQUENCE=" << seed << '\n' << history;
        }
    }
}

}  // namespace quadrille::tests
