// The answers to a batch of records, gathered on a worker thread to be written later.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "cli/corpus/corpus.h"
#include "service/result_style.h"

namespace quadrille::cli {

/// How many records have each status.
using StatusCounts = std::array<std::uint64_t, static_cast<std::size_t>(Status::invalid) + 1>;

class Reply {
public:
    Reply(const CorpusJob& job, const service::ResultStyle& style, Console& console)
        : job_(&job), style_(&style), console_(&console) {}

    /// Empties it, for records of this file. `draws` is for a lone puzzle on a terminal.
    void start(const std::string& file, bool draws);
    void add(const Record& record, const service::Answer& answer);
    /// False, having added nothing, if the record needs its full answer or a message.
    [[nodiscard]] bool add_brief(const service::BriefAnswer& answer);
    /// The whole answer to a record that cannot be used.
    void reject(const Record& record, const std::string& cause);

    [[nodiscard]] std::string& text() { return text_; }
    [[nodiscard]] const StatusCounts& counts() const { return counts_; }
    /// Passes the messages and the outcome on to the console.
    void report() const;

private:
    [[nodiscard]] bool would_show(Outcome outcome) const;

    const CorpusJob* job_;
    const service::ResultStyle* style_;
    Console* console_;
    std::string file_;
    bool draws_ = false;
    std::string text_;
    StatusCounts counts_{};
    Outcome outcome_ = Outcome::done;
    std::vector<std::pair<Outcome, std::string>> messages_;
    std::uint64_t unshown_ = 0;
};

}  // namespace quadrille::cli
