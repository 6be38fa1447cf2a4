// Any operation, from a request to one JSON object.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/error.h"
#include "service/options/arguments.h"
#include "service/puzzles/answerer.h"
#include "service/reporter.h"
#include "service/result_style.h"

namespace quadrille::service {

struct Operation {
    std::string_view name;
    void (*run)(const Arguments& arguments, Output& output, Reporter& reporter);
    /// It opens paths that the request names, so a server must not offer it.
    bool reads_files = false;
    /// Set if it answers a question about each puzzle, and so can be run on a batch.
    AnswererMaker (*answerers)(const Arguments& arguments) = nullptr;
};

[[nodiscard]] std::span<const Operation> operations();
/// Throws Error if there is none.
[[nodiscard]] const Operation& find_operation(std::string_view name);

/// Appends the line that answers a record, for a front end that has no messages to go beside it.
void append_answer(std::string& text, const Record& record, Answer answer, const ResultStyle& style);

/// A limit stopped the work before it had a result.
class LimitReached : public Error {
public:
    using Error::Error;
};

/// Keeps the messages, for a front end that has no console.
class MessageList final : public Reporter {
public:
    void report(Outcome outcome, std::string_view message) override;

    [[nodiscard]] const std::vector<std::string>& messages() const { return messages_; }
    /// Throws them as the cause of a request's failure: as LimitReached, or as Error if the outcome is `failed`.
    [[noreturn]] void fail() const;

private:
    std::vector<std::string> messages_;
};

struct JsonAnswer {
    std::string json;
    Outcome outcome = Outcome::done;
};

/// Runs the operation that `arguments` are for. Throws Error or LimitReached if it gives no result, with a message that
/// has yet to be respelled.
[[nodiscard]] JsonAnswer answer_as_json(const Arguments& arguments);

/// `{"error": cause}`, with options spelled as fields.
[[nodiscard]] std::string error_json(std::string_view cause);

}  // namespace quadrille::service
