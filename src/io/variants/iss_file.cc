#include "io/variants/iss_file.h"

#include "io/cells/cells.h"
#include "io/cells/field.h"
#include "io/formats/line_format.h"
#include "io/limits.h"
#include "io/variants/readers.h"

namespace quadrille::io {
namespace {

class IssFileRecords final : public RecordStream {
public:
    explicit IssFileRecords(Conventions conventions) : conventions_(std::move(conventions)) {}

    void read(LineStream& stream, std::size_t /*wanted*/, std::vector<Record>& records) override {
        if (std::exchange(is_done_, true)) return;
        while (stream.text().size() <= max_puzzle_bytes && stream.fill(Wait::forever)) {
        }
        std::string string;
        for (std::string_view lines = stream.text(); !lines.empty();) {
            const std::string_view line = take_line(lines);
            if (!is_comment(line)) string += line.substr(0, line.find('#'));
        }
        std::erase_if(string, [](char character) { return is_one_of(character, " \t"); });
        Record& record = records.emplace_back(bad_record(stream.line_number(), stream.fault()));
        if (record.is_valid())
            read_record_text({.puzzle = stream.has_ended() ? string : stream.text()}, conventions_, record);
    }

private:
    Conventions conventions_;
    bool is_done_ = false;
};

}  // namespace

std::optional<bool> is_iss_file(std::string_view lines, bool may_grow) {
    constexpr int enough_lines = 8;
    int count = 0;
    int pieces = 0;
    int shapes = 0;
    while (!lines.empty() && count < enough_lines) {
        const std::string_view line = trimmed(take_line(lines));
        if (line.empty() || is_comment(line)) continue;
        const bool goes_on = count > 0 && line.starts_with('~');
        if (!goes_on && (!line.starts_with('.') || contains(line, "\t") || find_iss(line).empty())) return false;
        if (contains(line, ".Shape~") && ++shapes > 1) return false;
        ++count;
        // No whole puzzle has so few constraints, unless they include its givens.
        const bool has_givens = contains(line, ".~");
        pieces += !has_givens && std::ranges::count(line, '.') <= 2 ? 1 : 0;
        if (may_grow && pieces == 0 && (!has_givens || line.rfind('.') > 0)) return false;
    }
    if (may_grow && count > 0 && count < enough_lines && (pieces == 0 || count == 1)) return std::nullopt;
    return count > 1 && pieces > 0;
}

std::unique_ptr<RecordStream> iss_file_records(const Conventions& conventions) {
    return std::make_unique<IssFileRecords>(conventions);
}

}  // namespace quadrille::io
