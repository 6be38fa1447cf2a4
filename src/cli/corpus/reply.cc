#include "cli/corpus/reply.h"

#include "base/message.h"

namespace quadrille::cli {

void Reply::start(const std::string& file, bool draws) {
    file_ = file;
    draws_ = draws;
    text_.clear();
    counts_ = {};
    outcome_ = Outcome::done;
    messages_.clear();
    unshown_ = 0;
}

void Reply::add(const Record& record, const service::Answer& answer) {
    const results::Result& result = answer.result;
    if (result.status) ++counts_[static_cast<std::size_t>(*result.status)];
    outcome_ = std::max(outcome_, answer.outcome);
    if (!record.warning.empty()) {
        const bool is_shown = would_show(Outcome::done);
        if (is_shown) messages_.emplace_back(Outcome::done, base::located(file_, record.line, record.warning));
        unshown_ += is_shown ? 0 : 1;
    }
    if (answer.cause && would_show(answer.outcome)) {
        messages_.emplace_back(answer.outcome, base::located(file_, record.line, answer.cause()));
    } else if (answer.cause) {
        ++unshown_;
    }
    if (!style_->is_text()) {
        style_->append(text_, result);
    } else if (result.status == Status::invalid && !job_->sum_up) {
        text_ += "invalid\n";
    } else {
        job_->print(text_, result, draws_);
    }
}

bool Reply::add_brief(const service::BriefAnswer& answer) {
    if (answer.status == Status::timeout) return false;
    if (answer.outcome != Outcome::done) {
        if (would_show(answer.outcome)) return false;
        outcome_ = std::max(outcome_, answer.outcome);
        ++unshown_;
    }
    ++counts_[static_cast<std::size_t>(answer.status)];
    job_->print_brief(text_, answer);
    return true;
}

bool Reply::would_show(Outcome outcome) const {
    return messages_.size() < Console::most_messages && console_->would_show(outcome);
}

void Reply::reject(const Record& record, const std::string& cause) {
    const std::string error = respelled(cause, service::Spelling::flag);
    add(record, {{.id = record.id, .status = Status::invalid, .error = error}, Outcome::failed, [&] { return cause; }});
}

void Reply::report() const {
    console_->raise(outcome_);
    for (const auto& [outcome, message] : messages_) console_->report(outcome, message);
    console_->count_unshown(unshown_);
}

}  // namespace quadrille::cli
