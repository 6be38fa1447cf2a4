// The errors of one file, gathered so that they can all be mended at once.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace quadrille::cover {

class ErrorList {
public:
    void add(std::uint64_t line, const std::string& cause);
    /// Whether there are so many that the text can hardly be a problem at all, and reading should stop.
    [[nodiscard]] bool is_overflowing() const { return errors_.size() >= most_causes || count_ >= most_errors; }
    /// Throws InputError for the first, with a line more for each other cause, in the order of the file.
    void throw_if_any(const std::string& file) const;

private:
    static constexpr std::size_t most_causes = 1000;
    static constexpr std::uint64_t most_errors = 100'000;

    /// Where one cause occurs.
    struct Places {
        std::uint64_t order = 0;
        std::uint64_t first_line = 0;
        std::uint64_t last_line = 0;
        std::uint64_t more_lines = 0;
        /// The first few of those.
        std::string listed{};
    };

    std::map<std::string, Places> errors_;
    std::uint64_t count_ = 0;
};

}  // namespace quadrille::cover
