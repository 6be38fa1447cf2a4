// The answers to a batch of records, gathered on a worker thread to be written later.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/message.h"
#include "cli/console.h"
#include "cli/flags.h"
#include "io/result.h"

namespace quadrille::cli {

/// How results are written in this run.
struct ResultStyle {
    Format format = Format::text;
    std::span<const io::Key> columns;
    bool excel = false;

    ResultStyle(const Arguments& arguments, std::span<const io::Key> csv_columns);
    /// The header line for CSV, and else nothing.
    [[nodiscard]] std::string header() const;
    /// Appends a line of JSON or CSV.
    void append(std::string& text, const io::Result& result) const;
};

/// Records by their status.
using Tally = std::array<std::uint64_t, static_cast<std::size_t>(Status::invalid) + 1>;

[[nodiscard]] Outcome outcome_of(Status status);

class Reply {
public:
    Reply(const ResultStyle& style, Console& console) : style_(&style), console_(&console) {}

    [[nodiscard]] bool wants_text() const { return style_->format == Format::text; }
    /// Whether this is a lone puzzle on a terminal, to be drawn as a grid.
    [[nodiscard]] bool wants_drawing() const { return wants_drawing_; }
    /// For the text format: append to this, ending each line.
    [[nodiscard]] std::string& text() { return text_; }
    void add_line(std::string_view line) { text_.append(line).append(1, '\n'); }
    /// For the other formats.
    void add(const io::Result& result) { style_->append(text_, result); }

    /// Counts the record for the summary.
    void count(Status status) { ++tally_[static_cast<std::size_t>(status)]; }
    void raise(Outcome outcome) { outcome_ = std::max(outcome_, outcome); }
    /// Raises the outcome, with a message about the record. `word` gives the cause, and is called only if it will show.
    template <class Wording>
    void complain(const Record& record, Outcome outcome, Wording word) {
        raise(outcome);
        if (messages_.size() < Console::most_messages && console_->would_show(outcome)) {
            messages_.emplace_back(outcome, base::located(file_, record.line, word()));
        } else {
            ++unshown_;
        }
    }
    /// The whole answer to a record that cannot be used.
    void reject(const Record& record, const std::string& cause);

    // The rest is for the runner.

    /// A point to which the reply can be taken back.
    struct Mark {
        std::size_t text_size;
        std::size_t message_count;
        std::uint64_t timeouts;
    };

    [[nodiscard]] Mark mark() const { return {text_.size(), messages_.size(), tally_[timeout_index]}; }
    [[nodiscard]] bool has_timed_out_since(const Mark& mark) const { return tally_[timeout_index] > mark.timeouts; }
    void return_to(const Mark& mark);
    void start(const std::string& file, bool wants_drawing);
    [[nodiscard]] const Tally& tally() const { return tally_; }
    /// Passes the messages and the outcome on to the console.
    void report() const;

private:
    static constexpr auto timeout_index = static_cast<std::size_t>(Status::timeout);

    const ResultStyle* style_;
    Console* console_;
    std::string file_;
    bool wants_drawing_ = false;
    std::string text_;
    Tally tally_{};
    Outcome outcome_ = Outcome::done;
    std::vector<std::pair<Outcome, std::string>> messages_;
    std::uint64_t unshown_ = 0;
};

}  // namespace quadrille::cli
