// The layouts whose records cannot be found without reading them, and so are read in the serial stage.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "io/cells/conventions.h"
#include "io/formats/variants.h"
#include "io/stream/line_stream.h"

namespace quadrille::io {

class RecordStream {
public:
    RecordStream() = default;
    RecordStream(const RecordStream&) = delete;
    RecordStream& operator=(const RecordStream&) = delete;
    virtual ~RecordStream() = default;

    /// Fills the empty `records` with about `wanted`, or fewer rather than wait, and with none only at the end.
    /// Throws Error for a fault of the whole input; what is in `records` by then is still good.
    virtual void read(LineStream& stream, std::size_t wanted, std::vector<Record>& records) = 0;
};

/// Grids over several lines, with any prose between them.
[[nodiscard]] std::unique_ptr<RecordStream> grid_records(const Conventions& conventions,
                                                         const VariantScope& titles = {});
/// One JSON document, or several in a row.
[[nodiscard]] std::unique_ptr<RecordStream> json_records(const Conventions& conventions);
/// OpenSudoku, and other XML with puzzles in its attributes or elements.
[[nodiscard]] std::unique_ptr<RecordStream> xml_records(const Conventions& conventions);

}  // namespace quadrille::io
