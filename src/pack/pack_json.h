// The `.json` pack, from which every other format can be made.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/result.h"
#include "pack/pack.h"

namespace quadrille::pack {

inline constexpr int format_version = 1;

/// An entry as the result that JSON and CSV are written from. `puzzle` holds its givens.
[[nodiscard]] io::Result result_of(const Pack& pack, const Entry& entry, const Puzzle& puzzle);

[[nodiscard]] std::string to_json(const Pack& pack);

/// Nothing if `text` is not a pack, though it may hold puzzles in some other layout. Throws InputError, naming `file`,
/// for a pack that is malformed or of a newer version. The puzzles have yet to be proved unique.
[[nodiscard]] std::optional<Pack> from_json(std::string_view text, const std::string& file);

}  // namespace quadrille::pack
