// What the tests of `cover` and `tile` do with a checkpoint file.
#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "support/process.h"

namespace quadrille::tests {

/// The solutions that the file has counted, or 0 if there is no file yet.
inline std::uint64_t saved_count(const std::string& path) {
    constexpr std::string_view key = R"("solutions":")";
    const std::string text = std::filesystem::exists(path) ? read_file(path) : "";
    const std::size_t place = text.find(key);
    return place == std::string::npos ? 0 : std::stoull(text.substr(place + key.size()));
}

/// Runs `quadrille`, and kills it once it has saved a solution in `path`.
inline void kill_once_saved(std::vector<std::string> arguments, const std::string& path) {
    Process process(quadrille_words(std::move(arguments)));
    for (int looks = 0; looks < 10'000 && saved_count(path) == 0; ++looks)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    process.signal(SIGKILL);
    process.finish();
}

/// The message of the `Refusal` that `resume` throws. The file must be left as it was.
template <class Refusal, class Resume>
std::string refusal_to_resume(const std::string& path, Resume resume) {
    const std::string before = read_file(path);
    try {
        static_cast<void>(resume());
    } catch (const Refusal& error) {
        EXPECT_EQ(read_file(path), before);
        return error.what();
    }
    return "no error";
}

}  // namespace quadrille::tests
