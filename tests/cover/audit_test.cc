// The audit of boards runs inside every search that has assertions on. This shows that it can fail.
#include <gtest/gtest.h>

#include <array>

#include "cover/subproblem.h"

namespace quadrille::tests {
namespace {

using cover::Choice;
using cover::Word;

TEST(BoardAudit, NoticesEachKindOfSlip) {
    const cover::Matrix matrix(read_dlx("a b c | x\na x:red\nb x:red\nb x:green\na c\nc\nb c\n"));
    const auto passes = [&](Word needy, Word live, Choice choice) {
        return passes_audit(matrix, std::array{CoverIndex{0}}, {{&needy, 1}, {&live, 1}, {}}, choice);
    };
    // After option 0, items b and c are left, with options 1, 4 and 5.
    EXPECT_TRUE(passes(0b110, 0b110010, {.item = 1, .ways = 2}));
    EXPECT_FALSE(passes(0b111, 0b110010, {.item = 1, .ways = 2})) << "a is covered";
    EXPECT_FALSE(passes(0b110, 0b110110, {.item = 2, .ways = 2})) << "option 2 has another colour";
    EXPECT_FALSE(passes(0b110, 0b111010, {.item = 1, .ways = 2})) << "option 3 uses a again";
    EXPECT_FALSE(passes(0b110, 0b100010, {.item = 1, .ways = 2})) << "option 4 was lost";
    EXPECT_FALSE(passes(0b110, 0b110010, {.item = 1, .ways = 1})) << "b has two options";
    EXPECT_FALSE(passes(0b110, 0b110010, {})) << "this is no solution";
}

}  // namespace
}  // namespace quadrille::tests
