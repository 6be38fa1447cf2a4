// The layouts whose records cannot be found without reading them, and so are read in the serial stage. Where
// they are all written alike, that stage only matches them against a template.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "io/cells/conventions.h"
#include "io/formats/variants.h"
#include "io/stream/line_stream.h"

namespace quadrille::io {

class RecordTemplate;

/// Records that all match one template, cut and left for any thread to read.
struct RecordRun {
    std::shared_ptr<const RecordTemplate> shape;
    std::string text;
    std::uint64_t first_line = 0;
};

class RecordStream {
public:
    RecordStream() = default;
    RecordStream(const RecordStream&) = delete;
    RecordStream& operator=(const RecordStream&) = delete;
    virtual ~RecordStream() = default;

    /// Fills the empty `records` with about `wanted`, or fewer rather than wait, and with none only at the end.
    /// Throws Error for a fault of the whole input; what is in `records` by then is still good.
    virtual void read(LineStream& stream, std::size_t wanted, std::vector<Record>& records) = 0;
    /// To be tried before each `read`. Cuts up to `wanted` records, or returns false if no run comes next.
    virtual bool cut_run(LineStream& /*stream*/, std::size_t /*wanted*/, RecordRun& /*run*/) { return false; }
};

/// Grids over several lines, with any prose between them.
[[nodiscard]] std::unique_ptr<RecordStream> grid_records(const Conventions& conventions,
                                                         const VariantScope& titles = {});
/// One JSON document, or several in a row.
[[nodiscard]] std::unique_ptr<RecordStream> json_records(const Conventions& conventions);
/// OpenSudoku, and other XML with puzzles in its attributes or elements.
[[nodiscard]] std::unique_ptr<RecordStream> xml_records(const Conventions& conventions);

}  // namespace quadrille::io
