// A command line, once parsed.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace quadrille::cli {

/// Options are named as declared, as in `--limit`. A bad value throws an Error that names its option.
struct Arguments {
    std::string command;
    /// The options given, each with its values; none for a flag.
    std::map<std::string, std::vector<std::string>, std::less<>> options;
    std::vector<std::string> operands;

    [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    /// Every value of a repeatable option.
    [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
    /// Every value, each split at its commas.
    [[nodiscard]] std::vector<std::string> list(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint64_t> number(
        std::string_view name, std::uint64_t lowest = 0,
        std::uint64_t highest = std::numeric_limits<std::uint64_t>::max()) const;
    /// A positive, finite number.
    [[nodiscard]] std::optional<double> seconds(std::string_view name) const;

    /// Throws Error if more than one of these is given.
    void allow_one_of(std::initializer_list<std::string_view> names) const;
};

}  // namespace quadrille::cli
