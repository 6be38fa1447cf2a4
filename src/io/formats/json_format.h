// JSON documents and JSON Lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "io/formats/entry.h"

namespace quadrille::io {

struct JsonEntries {
    std::deque<Entry> entries;
    /// Whether the last of them is a fault of the text as a whole.
    bool is_broken = false;
};

/// Finds the puzzles in one value of any shape, which starts on `first_line`.
[[nodiscard]] JsonEntries find_json_entries(std::string_view json, std::uint64_t first_line,
                                            const Conventions& conventions);

/// The conventions of a document, with the size and symbols of its first good record.
[[nodiscard]] Conventions with_usual_size(Conventions conventions, const std::deque<Entry>& entries);

/// Finds where an array or object ends, without parsing it.
class JsonScanner {
public:
    /// The length of the value that starts `text`, if it is all there or already nested too deeply. Each call takes up
    /// where the last left off, so `text` may only grow.
    [[nodiscard]] std::optional<std::size_t> scan(std::string_view text);
    /// Passes over bytes that end as deep as they start, and outside any string.
    void skip(std::size_t bytes) { place_ += bytes; }
    [[nodiscard]] std::size_t place() const { return place_; }
    [[nodiscard]] bool is_between_tokens() const { return inside_ == Inside::nothing; }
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
