#include "io/formats/json_format.h"

#include <fmt/core.h>

#include <tuple>
#include <utility>

#include "io/formats/line_format.h"
#include "io/formats/record_stream.h"
#include "io/limits.h"
#include "io/templates/json_runs.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

class JsonRecords final : public RecordStream {
public:
    explicit JsonRecords(Conventions conventions) : conventions_(std::move(conventions)) {}

    void read(LineStream& stream, std::size_t wanted, std::vector<Record>& records) override {
        std::deque<Entry>& entries = found_.entries;
        while (entries.empty() && reach_value(stream)) {
            const std::size_t length = value_length(stream);
            std::uint64_t line_ends = 0;
            found_ = runs_.find_entries(stream.text().substr(0, length), stream.line_number(), conventions_, line_ends);
            // The text stays where it is until the stream is next filled, which is after the last run.
            stream.consume(length, line_ends);
        }
        for (; !entries.empty() && records.size() < wanted && !runs_.is_next(entries.size()); entries.pop_front())
            records.push_back(record_of(entries.front(), conventions_));
    }

    bool cut_run(LineStream& /*stream*/, std::size_t wanted, RecordRun& run) override {
        if (!runs_.is_next(found_.entries.size())) return false;
        runs_.cut(wanted, run);
        return true;
    }

private:
    /// Passes over white space, commas and comments. False at the end, or after a broken document.
    [[nodiscard]] bool reach_value(LineStream& stream) const {
        while (!found_.is_broken) {
            const std::string_view text = stream.text();
            if (text.starts_with('[') || text.starts_with('{')) return true;
            const std::size_t line_end = text.find('\n');
            if (!text.empty() && is_one_of(text.front(), " \t\n,;")) {
                stream.consume(1, line_end == 0 ? 1 : 0);
            } else if (line_end != nowhere && is_comment(text.substr(0, line_end))) {
                stream.consume(line_end + 1, 1);
            } else if (line_end != nowhere || text.size() > max_line_bytes) {
                throw InputError("", stream.line_number(), "there is text after the end of the JSON");
            } else if (!stream.fill(Wait::forever) && stream.text().empty()) {
                break;
            }
        }
        return false;
    }

    std::size_t value_length(LineStream& stream) {
        runs_ = {};
        while (true) {
            const std::optional<std::size_t> length = runs_.scan(stream.text(), conventions_);
            if (length.value_or(stream.text().size()) > max_document_bytes) {
                throw Error(
                    fmt::format("the JSON document is larger than the limit of {} MiB; JSON Lines has no such limit",
                                max_document_bytes / mebibyte));
            }
            if (runs_.open_string_length() > max_line_bytes) {
                throw Error(fmt::format("a JSON string is longer than the limit of {} MiB", max_line_bytes / mebibyte));
            }
            if (length || stream.has_ended()) return length.value_or(stream.text().size());
            stream.fill(Wait::forever);
        }
    }

    Conventions conventions_;
    JsonRuns runs_;
    JsonEntries found_;
};

/// A whole document, as many programs write one.
std::vector<Record> read_long_json_line(std::string_view line, std::uint64_t number, Conventions conventions) {
    JsonRuns runs;
    std::uint64_t line_ends = 0;
    std::ignore = runs.scan(line, conventions);
    std::deque<Entry> entries = runs.find_entries(line, number, conventions, line_ends).entries;
    std::vector<Record> records;
    RecordRun run;
    for (; !entries.empty(); entries.pop_front()) {
        records.push_back(record_of(entries.front(), conventions));
        if (!runs.is_next(entries.size() - 1)) continue;
        runs.cut(line.size(), run);
        for (std::string_view rest = run.text; !rest.empty();)
            rest.remove_prefix(run.shape->read(rest, number, conventions, records.emplace_back()));
    }
    return records;
}

}  // namespace

Conventions with_usual_size(Conventions conventions, const std::deque<Entry>& entries) {
    for (std::size_t place = 0; place < std::min<std::size_t>(entries.size(), 16) && !conventions.usual_side; ++place) {
        conventions.learn_from(record_of(entries[place], conventions));
    }
    return conventions;
}

std::optional<std::size_t> JsonScanner::scan(std::string_view text) {
    while (place_ < text.size()) {
        const char character = text[place_++];
        if (inside_ == Inside::string) {
            if (character == '"' || character == '\\') inside_ = character == '"' ? Inside::nothing : Inside::escape;
        } else if (inside_ == Inside::escape) {
            inside_ = Inside::string;
        } else if (inside_ == Inside::comment) {
            if (character == '\n') inside_ = Inside::nothing;
        } else if (character == '"') {
            inside_ = Inside::string;
            string_start_ = place_;
        } else if (character == '/' && place_ > 1 && text[place_ - 2] == '/') {
            inside_ = Inside::comment;
        } else if (((character == '[' || character == '{') && ++depth_ > max_nesting) ||
                   ((character == ']' || character == '}') && --depth_ <= 0)) {
            return place_;
        }
    }
    return std::nullopt;
}

std::vector<Record> read_json_line(std::string_view line, std::uint64_t number, const Conventions& conventions) {
    line = trimmed(line, " \t,");
    if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
    if (line.empty() || is_comment(line)) return {};
    if (line.size() > JsonRuns::smallest_document) {
        if (std::vector<Record> records = read_long_json_line(line, number, conventions); !records.empty())
            return records;
    }
    const std::deque<Entry> entries = find_json_entries(line, number, conventions).entries;
    if (entries.empty()) return {bad_record(number, "the JSON on this line holds no puzzle (`column` names its key)")};
    const Conventions own = entries.size() > 1 ? with_usual_size(conventions, entries) : conventions;
    std::vector<Record> records;
    records.reserve(entries.size());
    for (const Entry& entry : entries) records.push_back(record_of(entry, own));
    return records;
}

std::unique_ptr<RecordStream> json_records(const Conventions& conventions) {
    return std::make_unique<JsonRecords>(conventions);
}

}  // namespace quadrille::io
