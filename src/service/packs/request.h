// The operation `pack`, but for the drawing, which src/book adds. Each function throws Error for a bad request.
#pragma once

#include <span>
#include <vector>

#include "pack/formats.h"
#include "pack/page_options.h"
#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::service {

[[nodiscard]] pack::PageOptions page_options_of(const Arguments& arguments);
/// Those that the arguments give, and otherwise the known ones.
[[nodiscard]] pack::Titles titles_of(const Arguments& arguments, const pack::Titles& known = {});

/// If not, the puzzles come from the inputs.
[[nodiscard]] bool is_generated(const Arguments& arguments);
[[nodiscard]] pack::PackOptions pack_options_of(const Arguments& arguments, Reporter& reporter);
/// Of a format that needs no drawing.
void check_format(const pack::PackOptions& pack_options, pack::Format format);
/// Adds those of the puzzles that it could repeat to the ones that it excludes.
void keep_out(std::span<const Puzzle> puzzles, GenerateOptions& options);
/// If the outcome is `limited`, or the request was cancelled, the pack holds what was finished. `place` goes before the
/// message that says so.
[[nodiscard]] pack::Pack generate_pack(pack::PackOptions pack_options, const Arguments& arguments, Reporter& reporter,
                                       std::string_view place = {});

void refuse_generator_options(const Arguments& arguments);
/// A pack for each frame of grid, and for each size and kind of stored pack; none if nothing must be written. A stored
/// pack that shares that with no other input keeps its titles, order, numbers and grades, and any other puzzles are
/// graded and put in order. Each thing that is left out is reported, as is a repeat of an `earlier` puzzle.
[[nodiscard]] std::vector<pack::Pack> packs_from_inputs(const Arguments& arguments, Reporter& reporter,
                                                        std::span<const Puzzle> earlier = {},
                                                        bool is_for_print = false);
/// Packs of one shape and one set of symbols become one.
[[nodiscard]] std::vector<pack::Pack> joined_by_shape(std::vector<pack::Pack> packs);
/// For a front end that gives just one file.
[[nodiscard]] const pack::Pack& only_pack(const std::vector<pack::Pack>& packs);

/// In a format that needs no drawing: JSON, unless the request says otherwise.
void run_pack(const Arguments& arguments, Output& output, Reporter& reporter);

}  // namespace quadrille::service
