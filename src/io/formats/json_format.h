// JSON documents and JSON Lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"

namespace quadrille::io {

/// Finds where an array or object ends, without parsing it.
class JsonScanner {
public:
    /// The length of the value that starts `text`, if it is all there or already nested too deeply. Each call takes up
    /// where the last left off, so `text` may only grow.
    [[nodiscard]] std::optional<std::size_t> scan(std::string_view text);
    /// Of the string that the text so far ends in, or 0.
    [[nodiscard]] std::size_t open_string_length() const {
        return inside_ == Inside::string || inside_ == Inside::escape ? place_ - string_start_ : 0;
    }

private:
    enum class Inside : std::uint8_t { nothing, string, escape, comment };

    std::size_t place_ = 0;
    std::size_t string_start_ = 0;
    int depth_ = 0;
    Inside inside_ = Inside::nothing;
};

/// The records of one line of JSON Lines: none for a blank or a comment, and else at least one.
[[nodiscard]] std::vector<Record> read_json_line(std::string_view line, std::uint64_t number,
                                                 const Conventions& conventions);

}  // namespace quadrille::io
