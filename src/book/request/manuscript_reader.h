// Turning a request and its book file into a manuscript with no puzzles yet.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "book/request/choices.h"

namespace quadrille::book {

/// Whether a request comes from someone whose files these are. One that came over a network does not.
enum class FileAccess : std::uint8_t { refused, allowed };

/// Every function throws Error, with its place if it has one.
class ManuscriptReader {
public:
    /// `choices` are those of the whole book. Text is checked against the fonts only if it `is_typeset`.
    ManuscriptReader(const BookFile& file, const Choices& choices, FileAccess access, bool is_typeset);

    /// All but the sections.
    [[nodiscard]] Manuscript& manuscript() { return book_; }
    /// All but the pack. Symbols that only a printed grid can hold are taken out of `choices`.
    [[nodiscard]] Section section(const Table& table, Choices& choices) const;

private:
    void read_language(FileAccess access);
    void read_fonts();
    void read_look();
    void read_titles();
    void read_matter();
    void read_cover();

    [[nodiscard]] std::string fault_in(std::string_view text, const Font& font) const;
    /// One line of text; empty if the key or the option is not given.
    [[nodiscard]] std::string line_of(const Table& table, std::string_view key, Weight weight = Weight::regular) const;
    [[nodiscard]] std::string line_of(std::string_view option, Weight weight = Weight::regular) const;
    [[nodiscard]] std::optional<std::string> pattern_of(std::string_view key, std::span<const std::string_view> fields,
                                                        Weight weight) const;
    /// `start` is the place of the text's first line.
    void check(const Text& text, const Place& start) const;
    [[nodiscard]] Text markup_of(std::string_view source, const Place& start, bool keeps_lines,
                                 std::uint32_t behind) const;
    [[nodiscard]] Text markup_of(const Setting* setting, bool keeps_lines = false,
                                 std::uint32_t behind = 0xffffff) const;
    [[nodiscard]] Matter matter_of(const Table& table) const;

    const BookFile& file_;
    const Choices& choices_;
    Manuscript book_;
    std::optional<Typesetter> typesetter_;
};

}  // namespace quadrille::book
