#include "base/budget_meter.h"

#include <gtest/gtest.h>

namespace quadrille::base {
namespace {

int nodes_allowed(BudgetMeter meter) {
    int nodes = 0;
    while (nodes < 100'000 && meter.spend()) ++nodes;
    return nodes;
}

TEST(BudgetMeter, AllowsExactlyItsNodes) {
    for (const int nodes : {0, 1, 255, 256, 257, 1000}) EXPECT_EQ(nodes_allowed(BudgetMeter({.nodes = nodes})), nodes);
    EXPECT_EQ(nodes_allowed(BudgetMeter()), 100'000);
}

TEST(BudgetMeter, NoticesTheClockAndTheFlagWithinItsInterval) {
    EXPECT_LT(nodes_allowed(BudgetMeter({.seconds = 0.0}, 10)), 10);
    std::atomic<bool> cancel = false;
    const BudgetMeter meter({.cancel = &cancel}, 10);
    cancel = true;
    EXPECT_LT(nodes_allowed(meter), 10);
}

TEST(BudgetMeter, HandsOnWhatIsLeft) {
    BudgetMeter meter({.seconds = 1000.0, .nodes = 50});
    meter.spend(20);
    EXPECT_EQ(meter.remaining().nodes, 30U);
    EXPECT_LE(meter.remaining().seconds, 1000.0);
    meter.spend(99);
    EXPECT_EQ(meter.remaining().nodes, 0U);
}

}  // namespace
}  // namespace quadrille::base
