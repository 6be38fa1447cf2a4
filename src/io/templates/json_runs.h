// Long lists of puzzles in a JSON document. What follows a list can change how it is read, so the general reader still
// sees the whole document, but with the middle of each run of like items left out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "io/formats/json_format.h"
#include "io/formats/record_stream.h"
#include "io/templates/record_template.h"

namespace quadrille::io {

/// The runs of one document.
class JsonRuns {
public:
    /// One of fewer bytes is read before a template could repay its learning.
    static constexpr std::size_t smallest_document = 16384;

    /// As `JsonScanner::scan`, noting the runs on the way.
    [[nodiscard]] std::optional<std::size_t> scan(std::string_view text, const Conventions& conventions);
    [[nodiscard]] std::size_t open_string_length() const { return scanner_.open_string_length(); }

    /// The entries of the document that was scanned, but for those of its runs, which `json` must outlive.
    /// `conventions` gain its usual size. `line_ends` is set to how many the document has.
    [[nodiscard]] JsonEntries find_entries(std::string_view json, std::uint64_t first_line, Conventions& conventions,
                                           std::uint64_t& line_ends);

    /// Whether a run comes next, now that so many of those entries are left.
    [[nodiscard]] bool is_next(std::size_t entries_left) const {
        return !runs_.empty() && runs_.front().entries_after == entries_left;
    }
    /// Takes up to `wanted` records from that run.
    void cut(std::size_t wanted, RecordRun& cut);

private:
    struct Run {
        std::shared_ptr<const RecordTemplate> shape;
        /// Where its first item starts, and where each ends.
        std::vector<std::uint32_t> bounds{};
        /// The first item that is neither shown to the general reader nor cut, and its line.
        std::size_t next = 0;
        std::uint64_t line = 0;
        std::size_t entries_after = 0;
    };

    /// False if more text is needed to tell whether the run goes on.
    bool follow_run(std::string_view text);
    bool place_runs(JsonEntries& found, const std::vector<std::uint64_t>& marks, const Conventions& conventions);

    JsonScanner scanner_;
    /// In bytes.
    LearningSchedule schedule_{smallest_document, 4096};
    bool is_in_run_ = false;
    std::deque<Run> runs_;
    std::string_view json_;
};

}  // namespace quadrille::io
