#include "service/call.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/join.hpp>
#include <nlohmann/json.hpp>

#include "base/escape.h"
#include "base/message.h"
#include "quadrille/json.h"
#include "service/input.h"
#include "service/operations.h"
#include "service/packs/request.h"

namespace quadrille::service {
namespace {

/// Gathers what an operation writes into one object.
class JsonOutput final : public Output {
public:
    explicit JsonOutput(std::size_t most_bytes) : most_bytes_(most_bytes) {}

    void start(Content content) override { content_ = content; }
    void write(std::string_view text) override {
        if (text_.size() + text.size() > most_bytes_) {
            throw Error(fmt::format("the answer is larger than {} MiB; ask for less at a time", most_bytes_ >> 20));
        }
        text_ += text;
    }
    void finish(bool is_complete) override { is_complete_ = is_complete; }

    [[nodiscard]] std::string object(const MessageList& reporter) && {
        if (text_.empty() && (content_ == Content::result || reporter.outcome() == Outcome::failed)) reporter.fail();
        std::string json = std::move(*this).members();
        for (const std::string& message : reporter.messages()) {
            json += &message == reporter.messages().data() ? R"(,"messages":[)" : ",";
            base::append_json_string(json, respelled(message, Spelling::json_field));
        }
        return json + (reporter.messages().empty() ? "}" : "]}");
    }

private:
    /// The object without its closing brace.
    [[nodiscard]] std::string members() && {
        if (content_ == Content::result) return std::move(text_.erase(text_.rfind('}')));
        std::string json = content_ == Content::text ? R"({"text":)" : R"({"results":[)";
        if (content_ == Content::text) {
            base::append_json_string(json, text_);
        } else {
            std::ranges::replace(text_, '\n', ',');
            json.append(text_, 0, text_.rfind(',')) += ']';
        }
        return is_complete_ ? json : json + R"(,"complete":false)";
    }

    std::size_t most_bytes_;
    Content content_ = Content::result;
    std::string text_;
    bool is_complete_ = true;
};

template <AnswererMaker (*AnswerersFor)(const Arguments&)>
void answer_one(const Arguments& arguments, Output& output, Reporter& reporter) {
    const std::unique_ptr<Answerer> answerer = AnswerersFor(arguments)();
    const Record record = read_one(arguments, arguments.command).record;
    Answer answer = answerer->answer(record, 0);
    reporter.raise(answer.outcome);
    std::string text;
    append_answer(text, record, std::move(answer), ResultStyle(arguments, {}));
    output.write_whole(Content::result, text);
}

template <AnswererMaker (*AnswerersFor)(const Arguments&)>
constexpr Operation question(std::string_view name) {
    return {.name = name, .run = answer_one<AnswerersFor>, .answerers = AnswerersFor};
}

void run_solve(const Arguments& arguments, Output& output, Reporter& reporter) {
    (arguments.has("all") ? list_solutions : answer_one<solve_answerers>)(arguments, output, reporter);
}

nlohmann::ordered_json description_of(const Option& option) {
    constexpr std::array kinds{"flag", "whole_number", "seconds", "word", "text", "list", "puzzles"};
    nlohmann::ordered_json json{{"name", option.name},
                                {"type", kinds.at(static_cast<std::size_t>(option.type.kind))},
                                {"help", respelled(option.help, Spelling::json_field)}};
    if (!option.default_value.empty()) json["default"] = option.default_value;
    if (!option.type.choices.empty()) json["choices"] = option.type.choices;
    return json;
}

void list_operations(const Arguments& /*arguments*/, Output& output, Reporter& /*reporter*/) {
    std::string text;
    for (const Operation& operation : operations()) {
        nlohmann::ordered_json fields = nlohmann::ordered_json::array();
        for (const Option* option : options_of(operation.name)) {
            if (option->reach == Reach::command_line || option->reach == Reach::unlisted) continue;
            fields.push_back(description_of(*option));
        }
        text += nlohmann::ordered_json{{"operation", operation.name}, {"fields", fields}}.dump() + '\n';
    }
    output.write_whole(Content::results, text);
}

constexpr std::array operation_table{
    Operation{"solve", run_solve, false, solve_answerers},
    question<count_answerers>("count"),
    question<grade_answerers>("grade"),
    question<explain_answerers>("explain"),
    question<hint_answerers>("hint"),
    question<steps_answerers>("steps"),
    question<check_answerers>("check"),
    question<canon_answerers>("canon"),
    question<minimize_answerers>("minimize"),
    question<repair_answerers>("repair"),
    Operation{"read", run_read},
    Operation{"generate", run_generate},
    Operation{"pack", run_pack},
    Operation{"cover", run_cover},
    Operation{"tile", run_tile},
    Operation{"convert", run_convert},
    Operation{"encode", run_encode},
    Operation{"merge", run_merge, true},
    Operation{"techniques", run_techniques},
    Operation{"operations", list_operations},
};

}  // namespace

void append_answer(std::string& text, const Record& record, Answer answer, const ResultStyle& style) {
    // A second solution shows why there are several, but nothing shows why there is none.
    const bool needs_cause = answer.result.status == Status::none && answer.result.check == nullptr && answer.cause;
    const std::string cause = needs_cause ? respelled(answer.cause(), Spelling::json_field) : "";
    if (needs_cause) answer.result.error = cause;
    answer.result.warning = record.warning;
    style.append(text, answer.result);
}

std::span<const Operation> operations() { return operation_table; }

const Operation& find_operation(std::string_view name) {
    const auto* const found = std::ranges::find(operation_table, name, &Operation::name);
    if (found != operation_table.end()) return *found;
    throw Error(fmt::format("there is no operation {}; the operations are {}", base::quoted(name),
                            base::listed(operation_table, [](const Operation& known) { return known.name; })));
}

void MessageList::report(Outcome outcome, std::string_view message) {
    raise(outcome);
    if (messages_.size() <= most_messages)
        messages_.emplace_back(messages_.size() < most_messages ? message : "... and more");
}

void MessageList::fail() const {
    const std::string cause = messages_.empty() ? "the work was stopped" : boost::join(messages_, "; ");
    if (outcome() == Outcome::failed) throw Error(cause);
    throw LimitReached(cause);
}

JsonAnswer answer_as_json(const Arguments& arguments) {
    JsonOutput output(arguments.environment.most_answer_bytes);
    MessageList reporter;
    try {
        find_operation(arguments.command).run(arguments, output, reporter);
    } catch (const InputError& error) {
        if (!error.file().empty()) throw;
        throw unreadable(arguments.options.front()->name, error);
    }
    return {std::move(output).object(reporter), reporter.outcome()};
}

std::string error_json(std::string_view cause) {
    std::string json = R"({"error":)";
    base::append_json_string(json, respelled(cause, Spelling::json_field));
    return json + '}';
}

}  // namespace quadrille::service

std::string quadrille::call(std::string_view operation, std::string_view request, const Budget& budget) {
    using namespace service;
    try {
        Arguments arguments(std::string(find_operation(operation).name), {.budget = budget});
        set_from_json(arguments, request);
        return answer_as_json(arguments).json;
    } catch (const InputError&) {
        throw;
    } catch (const Error& error) {
        throw Error(respelled(error.what(), Spelling::json_field));
    }
}
