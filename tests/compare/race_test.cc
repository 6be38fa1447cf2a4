// The schedule, with made-up contestants whose clocks are exact.
#include "compare/run/race.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

#include "compare/stats/ranking.h"
#include "quadrille/error.h"

namespace quadrille::compare {
namespace {

constexpr std::size_t fake_size = 100;

struct FakeWorkload : Workload {
    [[nodiscard]] std::size_t longest_run() const override { return 10'000; }
    void reshuffle(std::uint64_t /*number*/, double share) override {
        start = std::llround(share * fake_size);
        orders.emplace_back();
    }
    std::unique_ptr<Runner> enter(const Contestant& /*contestant*/, int /*threads*/, double /*startup*/) override {
        return nullptr;
    }

    std::size_t start = 0;
    /// Who ran in each sequence, in order.
    std::vector<std::string> orders;
};

struct FakeRunner : Runner {
    TimedRun run(std::size_t first, std::size_t count) override {
        workload->orders.back() += name;
        TimedRun timed{.seconds = std::exchange(delay, 0) + overhead + seconds_each * static_cast<double>(count)};
        for (std::size_t place = first; place < first + count; ++place) {
            const std::size_t puzzle = (workload->start + place) % fake_size;
            timed.verdicts.push_back(
                {.puzzle = puzzle, .outcome = answer(puzzle), .guesses = puzzle % 2 * 6, .guessed = puzzle % 2 == 1});
            timed.worsen(answer(puzzle), "note");
        }
        total_seconds += timed.seconds;
        return timed;
    }

    FakeWorkload* workload = nullptr;
    std::string name;
    double seconds_each = 0;
    /// Added to the first run only.
    double delay = 0;
    /// Added to every run.
    double overhead = 0;
    double total_seconds = 0;
    std::function<Outcome(std::size_t puzzle)> answer = [](std::size_t) { return Outcome::ok; };
};

class Schedules : public testing::Test {
protected:
    FakeRunner& add(const std::string& name, double seconds_each) {
        auto runner = std::make_unique<FakeRunner>();
        FakeRunner& added = *runner;
        added.workload = &workload;
        added.name = name;
        added.seconds_each = seconds_each;
        participants.push_back({.entry = {.contestant = name}, .runner = std::move(runner), .wants_profile = true});
        return added;
    }

    Race race(const Schedule& schedule = {.rounds = 10}) {
        EXPECT_TRUE(run_race(workload, fake_size, schedule, participants));
        Race result;
        for (const Participant& participant : participants) result.entries.push_back(participant.entry);
        return result;
    }

    FakeWorkload workload;
    std::vector<Participant> participants;
};

TEST_F(Schedules, FindTheTrueRatesAndInterleave) {
    add("a", 1e-5);
    add("b", 1e-3);
    add("c", 1e-3);
    const Race result = race();
    const std::vector<RankedEntry> table = ranking(result, 1);
    EXPECT_NEAR(table[0].rate.median, 1e5, 1e-3);
    EXPECT_NEAR(table[1].slowdown.value().value, 100, 1e-6);
    EXPECT_EQ(table[2].rank, 2);
    EXPECT_EQ(result.entries[1].solved, fake_size);
    EXPECT_EQ(result.entries[0].profile.value().guesses, 3);
    EXPECT_EQ(result.entries[0].profile.value().share_without_guessing, 0.5);

    const std::set<std::string> orders(workload.orders.begin() + 1, workload.orders.end() - 1);
    EXPECT_GE(orders.size(), 3);
    for (const std::string& order : orders) EXPECT_TRUE(std::ranges::is_permutation(order, std::string("abc")));
}

TEST_F(Schedules, AColdStartDoesNotShrinkTheRuns) {
    add("a", 1e-5).delay = 0.6;
    add("b", 1e-5);
    const Race result = race();
    EXPECT_EQ(result.entries[0].run_size, result.entries[1].run_size);
}

TEST_F(Schedules, AProgramWithAHiddenFixedCostIsTimedMostlyOnItsSolving) {
    add("a", 1e-4).overhead = 0.1;
    add("b", 0.01);
    for (Participant& participant : participants) participant.startup_seconds = 0.001;
    const Race result = race();
    EXPECT_GT(result.entries[0].rates.at(0), 0.75 / 1e-4);
    EXPECT_LE(result.entries[1].run_size, 10);
}

TEST_F(Schedules, CloseRivalsGetTheSamePuzzles) {
    add("a", 0.002);
    add("b", 0.005);
    add("c", 0.06);
    const Race result = race();
    EXPECT_EQ(result.entries[0].run_size, 33);
    EXPECT_EQ(result.entries[1].run_size, 33);
    EXPECT_EQ(result.entries[2].run_size, 1);
}

TEST_F(Schedules, OneWrongAnswerCostsTheRank) {
    add("a", 0.005).answer = [](std::size_t puzzle) { return puzzle == 99 ? Outcome::wrong : Outcome::ok; };
    const Entry entry = race().entries[0];
    EXPECT_EQ(entry.outcome, Outcome::wrong);
    EXPECT_FALSE(entry.is_ranked());
}

TEST_F(Schedules, OneWhoGivesUpShowsTheShareSolved) {
    add("a", 1e-4).answer = [](std::size_t puzzle) { return puzzle % 4 == 0 ? Outcome::stuck : Outcome::ok; };
    const Entry entry = race().entries[0];
    EXPECT_EQ(entry.outcome, Outcome::stuck);
    EXPECT_EQ(entry.tried, 100);
    EXPECT_EQ(entry.solved, 75);
}

TEST_F(Schedules, AHopelessContestantCostsOneTimeoutAndASlowOneAFewRounds) {
    FakeRunner& hopeless = add("a", 3);
    hopeless.answer = [](std::size_t) { return Outcome::timeout; };
    add("b", 2.5);
    const Race result = race();
    EXPECT_EQ(hopeless.total_seconds, 3);
    EXPECT_EQ(result.entries[1].rates.size(), 3);
    EXPECT_EQ(result.entries[1].profile.value().median_seconds, 2.5);
}

TEST_F(Schedules, AContestantThatThrowsIsMarkedAndTheOthersGoOn) {
    add("a", 1e-4).answer = [](std::size_t) -> Outcome { throw Error("broken"); };
    add("b", 1e-4);
    const Race result = race();
    EXPECT_EQ(result.entries[0].outcome, Outcome::crashed);
    EXPECT_EQ(result.entries[0].note, "broken");
    EXPECT_EQ(result.entries[1].rates.size(), 10);
}

TEST_F(Schedules, WholeRunsAreTheSameForEveryone) {
    add("a", 1e-6);
    add("b", 0.1);
    for (const Entry& entry : race({.rounds = 4, .fewest_rounds = 4, .whole = true}).entries) {
        EXPECT_EQ(entry.run_size, fake_size);
        EXPECT_EQ(entry.rates.size(), 4);
    }
}

}  // namespace
}  // namespace quadrille::compare
