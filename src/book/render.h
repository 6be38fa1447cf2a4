// Turning a pack into the bytes of a file.
#pragma once

#include <optional>
#include <string>

#include "book/pack_types.h"
#include "book/stopped.h"
#include "quadrille/budget.h"

namespace quadrille::book {

struct RenderOptions {
    /// Only PDF has pages.
    PageOptions pages{};
    /// Guards the grids in CSV from being read as numbers.
    bool excel = false;
    /// For working out hints. 0 uses every core; the bytes do not depend on it.
    int threads = 0;
    /// For the whole PDF.
    Budget budget{};
    /// For working out each hint.
    std::optional<double> hint_seconds{};
};

/// The whole file, the same bytes every time. Several threads may call this at once.
/// Throws Error if the format cannot hold the pack or the layout does not fit, and Stopped if a limit is reached.
[[nodiscard]] std::string render(const Pack& pack, Format format, const RenderOptions& options = {});

/// Throws what `render` would for any pack of these titles, shape and mix, so that nobody waits for puzzles first.
void check_renderable(const pack::Titles& titles, Geometry geometry, const pack::Mix& mix, Format format,
                      const PageOptions& options, const std::optional<Symbols>& symbols = {});

}  // namespace quadrille::book
