#include "io/chunk_reader.h"

#include <fmt/core.h>

#include <utility>

#include "io/cells/field.h"
#include "io/formats/detect.h"
#include "io/limits.h"
#include "io/stream/decode.h"
#include "io/stream/decompress.h"
#include "io/variants/iss_file.h"
#include "io/variants/samurai.h"
#include "io/variants/stated_rules.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

std::unique_ptr<RecordStream> record_stream_for(const Layout& layout) {
    if (layout.conventions.has_samurai_parts) return samurai_records(grid_records(layout.conventions));
    if (layout.family == Family::grids) return grid_records(layout.conventions);
    if (layout.family == Family::iss) return iss_file_records(layout.conventions);
    if (layout.family == Family::json) return json_records(layout.conventions);
    return layout.family == Family::xml ? xml_records(layout.conventions) : nullptr;
}

/// Shows `titles` a short line. False if it changes the variant, which takes a new chunk unless this one `is_empty`.
bool take_short_line(std::string_view line, bool is_empty, VariantScope& titles) {
    VariantScope next = titles;
    if (looks_like_grid(line)) {
        next.take_puzzle();
    } else {
        next.take_title(line);
    }
    if (!is_empty && next.variant() != titles.variant()) return false;
    titles = std::move(next);
    return true;
}

/// The extent of up to `wanted` rows at the start of `lines`, which is lowered by the number taken, or to 0 if the rest
/// belong in another chunk.
RowExtent whole_rows(std::string_view lines, const Layout& layout, bool may_grow, bool is_empty, std::size_t& wanted,
                     VariantScope& titles) {
    const bool may_span_lines = layout.family == Family::table && contains(lines, "\"");
    RowExtent taken;
    for (; wanted > 0 && !lines.empty(); --wanted) {
        const std::optional<RowExtent> row =
            may_span_lines ? row_extent(lines, layout.table.separator, may_grow) : RowExtent{lines.find('\n') + 1, 1};
        if (!row) break;
        if (row->bytes > longest_title || layout.family != Family::lines) {
            titles.take_puzzle();
        } else if (!take_short_line(lines.substr(0, row->bytes - 1), is_empty && taken.bytes == 0, titles)) {
            wanted = 0;
            break;
        }
        lines.remove_prefix(row->bytes);
        taken.bytes += row->bytes;
        taken.lines += row->lines;
    }
    return taken;
}

}  // namespace

std::string input_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

class ChunkReader::State {
public:
    State(std::unique_ptr<ByteSource> source, std::string name, Conventions conventions)
        : source_(std::move(source)), name_(std::move(name)), conventions_(std::move(conventions)) {}

    bool next(Chunk& chunk, std::size_t wanted) {
        chunk.lines_.clear();
        chunk.run_.text.clear();
        chunk.records_.clear();
        try {
            if (!is_finished_) cut(chunk, std::max<std::size_t>(wanted, 1));
        } catch (const Cancelled&) {
            is_finished_ = true;
            return false;
        } catch (const InputError& error) {
            finish_with(error.line(), error.cause());
        } catch (const Error& error) {
            finish_with(0, error.what());
        }
        if (!chunk.is_empty()) return true;
        if (!fault_.empty()) throw InputError(name_, fault_line_, std::exchange(fault_, {}));
        return false;
    }

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::optional<double> share_read() const { return stream_ ? stream_->share_read() : std::nullopt; }

private:
    /// Damage to the bytes explains whatever went wrong above them.
    void finish_with(std::uint64_t line, const std::string& cause) {
        const bool is_damaged = stream_ && !stream_->fault().empty();
        fault_line_ = is_damaged ? 0 : line;
        fault_ = is_damaged ? stream_->fault() : cause;
        is_finished_ = true;
    }

    /// Put off until the first chunk is wanted, since it may have to wait.
    void start() {
        stream_ = std::make_unique<LineStream>(decoded(decompressed(std::move(source_))));
        stream_->fill(Wait::forever);
        if (stream_->has_ended() && stream_->text().empty()) throw Error("the file is empty");
        layout_ = std::make_shared<const Layout>(detect_layout(*stream_, conventions_));
        records_ = record_stream_for(*layout_);
        titles_ = layout_->titles;
        // About as far as the sample of a file reaches.
        if (stream_->is_pipe() && layout_->family == Family::lines) grids_before_line_ = stream_->line_number() + 64;
    }

    void cut(Chunk& chunk, std::size_t wanted) {
        if (!stream_) start();
        if (chunk.layout_ != layout_) chunk.layout_ = layout_;
        if (!records_ && stream_->line_number() < grids_before_line_) {
            const std::size_t lines = lines_before_grids(*stream_, layout_->conventions);
            if (lines == 0) records_ = grid_records(layout_->conventions, titles_);
            if (lines > 0) wanted = std::min(wanted, lines);
        }
        if (records_) {
            if (!records_->cut_run(*stream_, wanted, chunk.run_)) records_->read(*stream_, wanted, chunk.records_);
        } else {
            cut_lines(chunk, wanted);
        }
        if (chunk.is_empty()) {
            finish_with(0, has_records_ ? "" : cause_of_no_records());
        } else if (!has_records_) {
            has_records_ = holds_records(chunk);
        }
    }

    [[nodiscard]] bool holds_records(const Chunk& chunk) const {
        if (layout_->conventions.usual_side || !chunk.records_.empty()) return true;
        std::vector<Record> records;
        chunk.parse(records);
        return !records.empty();
    }

    [[nodiscard]] const char* cause_of_no_records() const {
        const bool has_header = layout_->is_cut_at_line_ends() && layout_->family != Family::json_lines;
        return has_header ? "there is a header but no puzzle" : "no puzzle was found";
    }

    void cut_lines(Chunk& chunk, std::size_t wanted) {
        LineStream& stream = *stream_;
        chunk.first_line_ = stream.line_number();
        while (true) {
            const bool may_grow = !stream.has_ended() && !stream.meets_long_line();
            const RowExtent rows =
                whole_rows(stream.lines(), *layout_, may_grow, chunk.lines_.empty(), wanted, titles_);
            chunk.lines_ += stream.lines().substr(0, rows.bytes);
            stream.consume(rows.bytes, rows.lines);
            if (wanted == 0 || chunk.lines_.size() >= mebibyte || !may_grow) break;
            if (!stream.fill(chunk.lines_.empty() ? Wait::forever : Wait::never) && !stream.has_ended()) break;
        }
        chunk.variant_ = titles_.variant();
        if (chunk.lines_.empty() && stream.meets_long_line()) {
            chunk.records_.push_back(bad_record(stream.line_number(), long_line_cause()));
            stream.skip_long_line();
        }
    }

    std::unique_ptr<ByteSource> source_;
    std::string name_;
    Conventions conventions_;
    std::unique_ptr<LineStream> stream_;
    std::shared_ptr<const Layout> layout_;
    std::unique_ptr<RecordStream> records_;
    VariantScope titles_;
    /// Up to this line, a pipe of lines may turn out to hold grids.
    std::uint64_t grids_before_line_ = 0;
    bool has_records_ = false;
    bool is_finished_ = false;
    /// Thrown once the records before it are out.
    std::string fault_;
    std::uint64_t fault_line_ = 0;
};

void Chunk::parse(std::vector<Record>& records) const {
    if (!run_.text.empty()) {
        parse_run(run_, layout_->conventions, records);
    } else if (lines_.empty()) {
        records = records_;
    } else {
        parse_lines(lines_, first_line_, *layout_, records);
    }
    const bool has_title = !lines_.empty() && !variant_.empty();
    if (records.empty() || (!has_title && layout_->conventions.rules.empty())) return;
    const StatedRules stated = has_title ? StatedRules{{variant_}} : StatedRules();
    for (Record& record : records) settle_rules(stated, layout_->conventions, record);
}

bool Chunk::has_fields() const { return layout_->family == Family::table || layout_->family == Family::json_lines; }

void Chunk::parse_with_fields(std::vector<Record>& records, std::vector<RowFields>& rows,
                              std::string_view unread) const {
    Chunk chunk = *this;
    if (!unread.empty()) chunk.layout_ = std::make_shared<const Layout>(without_solution_column(*layout_, unread));
    chunk.parse(records);
    rows = fields_of_rows(lines_, first_line_, *layout_, records);
}

bool Chunk::parse_classic(std::vector<ClassicCells>& grids) const {
    if (!layout_->conventions.rules.empty()) return false;
    if (!run_.text.empty()) return parse_classic_run(run_.text, *run_.shape, grids);
    return !lines_.empty() && variant_.empty() && parse_classic_lines(lines_, *layout_, grids);
}

ChunkReader ChunkReader::open(const std::string& path, const ReadOptions& options) {
    Conventions conventions(options);
    try {
        return ChunkReader(
            std::make_unique<State>(file_source(path, options.cancel), input_name(path), std::move(conventions)));
    } catch (const Error& error) {
        throw InputError(input_name(path), 0, error.what());
    }
}

ChunkReader ChunkReader::from_text(std::string text, std::string name, const ReadOptions& options) {
    return ChunkReader(std::make_unique<State>(memory_source(std::move(text)), std::move(name), Conventions(options)));
}

ChunkReader::ChunkReader(std::unique_ptr<State> state) : state_(std::move(state)) {}
ChunkReader::ChunkReader(ChunkReader&& other) noexcept = default;
ChunkReader& ChunkReader::operator=(ChunkReader&& other) noexcept = default;
ChunkReader::~ChunkReader() = default;

bool ChunkReader::next(Chunk& chunk, std::size_t wanted) { return state_->next(chunk, wanted); }
const std::string& ChunkReader::name() const { return state_->name(); }
std::optional<double> ChunkReader::share_read() const { return state_->share_read(); }

namespace {

std::string whole_text(std::unique_ptr<ByteSource> source, std::size_t limit) {
    LineStream stream(decoded(decompressed(std::move(source))));
    while (stream.fill(Wait::forever)) {
        if (stream.text().size() > limit)
            throw Error(fmt::format("the file is larger than the limit of {} MiB", limit / mebibyte));
    }
    if (!stream.fault().empty()) throw Error(stream.fault());
    return as_utf8(stream.text());
}

}  // namespace

std::string text_in(std::string bytes) { return whole_text(memory_source(std::move(bytes)), SIZE_MAX); }

std::string read_text(const std::string& path, std::size_t limit, const std::atomic<bool>* cancel) {
    try {
        return whole_text(file_source(path, cancel), limit);
    } catch (const Cancelled&) {
        throw InputError(input_name(path), 0, "reading was cancelled");
    } catch (const Error& error) {
        throw InputError(input_name(path), 0, error.what());
    }
}

}  // namespace quadrille::io
