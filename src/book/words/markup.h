// A user's text, in Markdown.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "book/draw/image.h"

namespace quadrille::book {

struct Span {
    /// A lone line end breaks the line.
    std::string text;
    bool is_bold = false;
    bool is_italic = false;
};

struct Block {
    enum class Kind : std::uint8_t { paragraph, heading, subheading, rule, picture };

    Kind kind = Kind::paragraph;
    /// In the source, from 1.
    std::uint64_t line = 0;
    std::vector<Span> spans{};
    /// How many lists and quotations it is in.
    int depth = 0;
    /// The bullet or number, if it starts an item of a list.
    std::string marker{};
    std::shared_ptr<const Image> picture{};
};

using Text = std::vector<Block>;

struct MarkupOptions {
    /// Breaks lines where the source does, as in a dedication.
    bool keeps_lines = false;
    /// Turns straight quotes into English ones, and two or three hyphens into dashes.
    bool is_english = false;
    /// Is given a picture's path and its line.
    std::function<std::shared_ptr<const Image>(const std::string& path, std::uint64_t line)> open_picture{};
};

/// CommonMark. HTML is printed as it was typed, and a link with its address.
[[nodiscard]] Text read_markup(std::string_view source, const MarkupOptions& options);
/// With no markup: blank lines part paragraphs, and other line ends are kept.
[[nodiscard]] Text plain_text(std::string_view source);

}  // namespace quadrille::book
