// Ways to write a puzzle in one piece of text that is not simply its cells. Each is known by a sure signature.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/cells/conventions.h"

namespace quadrille::io {

struct Notation {
    /// The part of the text that holds the puzzle.
    std::string_view text;
    /// Sets the puzzle of a started record from that part, or gives the cause of failing to.
    std::string (*read)(std::string_view text, const Conventions& conventions, Record& record);
    /// Whether it is one of those that carry rules.
    bool is_for_variants = false;
};

/// A variant, a Solo id, a HoDoKu position, a short share link, a list of givens, or rows with full stops between them.
[[nodiscard]] std::optional<Notation> find_notation(std::string_view text);
/// The same in a field, which may have a spreadsheet's guard around it.
[[nodiscard]] std::optional<Notation> find_notation_in_field(std::string_view text);

}  // namespace quadrille::io
