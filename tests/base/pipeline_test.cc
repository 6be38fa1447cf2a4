#include "base/pipeline.h"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>

namespace quadrille::base {
namespace {

/// Passes the numbers below 500 through a pipeline whose work takes uneven time.
struct NumberJob {
    int next = 0;
    std::vector<int> slots = std::vector<int>(8);
    std::vector<int> written;
    Stages stages{.read = [this](std::size_t slot) { return (slots[slot] = next++) < 500; },
                  .work =
                      [this](std::size_t slot, int) {
                          if (slots[slot] % 37 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
                      },
                  .write =
                      [this](std::size_t slot) {
                          written.push_back(slots[slot]);
                          return true;
                      }};

    void run(int threads) { run_pipeline(threads, slots.size(), stages); }
};

std::vector<int> numbers_below(int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

class AnyThreadCount : public testing::TestWithParam<int> {};

TEST_P(AnyThreadCount, WritesInTheOrderOfReading) {
    NumberJob job;
    job.run(GetParam());
    EXPECT_EQ(job.written, numbers_below(500));
}

TEST_P(AnyThreadCount, NeverSharesAWorkerNumber) {
    NumberJob job;
    std::vector<std::atomic<int>> users(GetParam());
    job.stages.work = [&](std::size_t, int worker) {
        EXPECT_EQ(++users.at(worker), 1);
        std::this_thread::yield();
        --users.at(worker);
    };
    job.run(GetParam());
}

TEST_P(AnyThreadCount, WritesEverythingBeforeAFailedBatchAndNothingAfter) {
    NumberJob job;
    job.stages.work = [&](std::size_t slot, int) {
        if (job.slots[slot] == 100) throw std::out_of_range("batch 100");
    };
    EXPECT_THROW(job.run(GetParam()), std::out_of_range);
    EXPECT_EQ(job.written, numbers_below(100));
}

TEST_P(AnyThreadCount, WritesEverythingReadBeforeAFailedRead) {
    NumberJob job;
    job.stages.read = [&](std::size_t slot) {
        if (job.next == 60) throw std::length_error("cut short");
        job.slots[slot] = job.next++;
        return true;
    };
    EXPECT_THROW(job.run(GetParam()), std::length_error);
    EXPECT_EQ(job.written, numbers_below(60));
}

TEST_P(AnyThreadCount, StopsWhenTheWriterSaysSo) {
    NumberJob job;
    job.stages.write = [&](std::size_t slot) {
        job.written.push_back(job.slots[slot]);
        return job.written.size() < 10;
    };
    job.run(GetParam());
    EXPECT_EQ(job.written, numbers_below(10));
}

INSTANTIATE_TEST_SUITE_P(Pipeline, AnyThreadCount, testing::Values(1, 2, 5));

}  // namespace
}  // namespace quadrille::base
