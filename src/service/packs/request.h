// The operation `pack`, but for the drawing, which the front ends that have cairo add.
#pragma once

#include <functional>
#include <optional>

#include "pack/formats.h"
#include "pack/page_options.h"
#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::service {

[[nodiscard]] pack::PageOptions page_options_of(const Arguments& arguments);

/// Generates a pack, or makes one from the inputs. `check_first` may throw for a recipe, before any long work. Nothing
/// if no pack must be written. If the outcome is `limited`, or the request was cancelled, the pack holds what was
/// finished.
[[nodiscard]] std::optional<pack::Pack> build_pack(const Arguments& arguments, Reporter& reporter,
                                                   const std::function<void(const pack::Recipe&)>& check_first);

/// A lone JSON pack keeps its titles, order, numbers and grades; any other puzzles are graded and put in order. Each
/// thing that is left out is reported.
[[nodiscard]] std::optional<pack::Pack> pack_from_inputs(const Arguments& arguments, Reporter& reporter);

/// In a format that needs no drawing: JSON, unless the request says otherwise.
void run_pack(const Arguments& arguments, Output& output, Reporter& reporter);

}  // namespace quadrille::service
