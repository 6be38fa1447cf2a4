#include "cli/reply.h"

namespace quadrille::cli {

ResultStyle::ResultStyle(const Arguments& arguments, std::span<const io::Key> csv_columns)
    : format(format_of(arguments)), columns(csv_columns), excel(arguments.has("--excel")) {}

std::string ResultStyle::header() const { return format == Format::csv ? io::csv_header(columns) + '\n' : ""; }

void ResultStyle::append(std::string& text, const io::Result& result) const {
    if (format == Format::csv) {
        io::append_csv(text, result, columns, excel);
    } else {
        io::append_json(text, result);
    }
    text += '\n';
}

Outcome outcome_of(Status status) {
    if (status == Status::unique || status == Status::solved) return Outcome::done;
    if (status == Status::timeout) return Outcome::limited;
    return status == Status::invalid ? Outcome::failed : Outcome::answered_no;
}

void Reply::reject(const Record& record, const std::string& cause) {
    count(Status::invalid);
    complain(record, Outcome::failed, [&] { return cause; });
    if (wants_text()) {
        text_ += "invalid\n";
    } else {
        add({.id = record.id, .status = Status::invalid, .error = cause});
    }
}

void Reply::return_to(const Mark& mark) {
    text_.resize(mark.text_size);
    messages_.resize(mark.message_count);
    tally_[timeout_index] = mark.timeouts;
}

void Reply::start(const std::string& file, bool wants_drawing) {
    file_ = file;
    wants_drawing_ = wants_drawing;
    text_.clear();
    tally_ = {};
    outcome_ = Outcome::done;
    messages_.clear();
    unshown_ = 0;
}

void Reply::report() const {
    console_->raise(outcome_);
    for (const auto& [outcome, message] : messages_) console_->report(outcome, message);
    console_->count_unshown(unshown_);
}

}  // namespace quadrille::cli
