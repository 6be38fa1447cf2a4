// The fuzzer's checks on the inputs that it starts from. One that fails aborts, naming the promise.
#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>

#include "support/paths.h"

// NOLINTNEXTLINE(readability-redundant-declaration): only a unity build has seen the definition
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace quadrille::tests {
namespace {

TEST(Fuzzer, ItsSeedsKeepEveryPromise) {
    for (const char* folder : {"tests/fuzz/seeds", "tests/io/samples/good", "tests/io/samples/bad"}) {
        ASSERT_FALSE(std::filesystem::is_empty(source_path(folder))) << folder;
        for (const std::filesystem::path& seed : std::filesystem::directory_iterator(source_path(folder))) {
            const std::string bytes = read_file(seed);
            EXPECT_EQ(LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()), 0);
        }
    }
}

}  // namespace
}  // namespace quadrille::tests
