// Finding the puzzles in a JSON value, whatever its shape.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace quadrille::io {

/// The text of one record. Arrays of cells are joined with commas.
struct JsonEntry {
    std::uint64_t line = 0;
    std::string puzzle{};
    std::string solution{};
    std::string id{};
    std::string box{};
    std::string error{};
    /// False for what is a record only if it is listed among puzzles.
    bool is_sure = false;
};

using JsonEntries = std::deque<JsonEntry>;

/// The entries of one value, which starts on `first_line`. A fault of syntax is the last of them. `puzzle_key` names
/// the key that holds the puzzles, or is empty.
[[nodiscard]] JsonEntries find_json_entries(std::string_view json, std::uint64_t first_line,
                                            std::string_view puzzle_key);

}  // namespace quadrille::io
