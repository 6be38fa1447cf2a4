#include "python/job.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <system_error>
#include <utility>

#include "service/call.h"

namespace quadrille::python {
namespace {

service::Arguments arguments_from(const std::string& operation, std::string_view request,
                                  const std::atomic<bool>& cancel) {
    service::Arguments arguments(std::string(service::find_operation(operation).name), {.budget = {.cancel = &cancel}});
    set_from_json(arguments, request);
    return arguments;
}

}  // namespace

Job::Job(const std::string& operation, std::string_view request)
    : arguments_(arguments_from(operation, request, cancel_)),
      descriptor_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      process_(::getpid()) {
    if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "cannot start the work");
}

Job::~Job() {
    stop();
    ::close(descriptor_);
}

void Job::run(Work work) {
    if (work_) throw Error("the job has been started already");
    work_ = std::move(work);
    thread_ = std::thread([this] {
        std::exception_ptr error;
        try {
            work_(*this);
        } catch (...) {
            error = std::current_exception();
        }
        {
            const std::lock_guard lock(mutex_);
            error_ = error;
            progress_.has_ended = true;
        }
        signal();
    });
}

bool Job::is_inherited() const { return ::getpid() != process_; }

Progress Job::take() {
    if (is_inherited()) throw Error("this search belongs to the process that started it");
    const std::lock_guard lock(mutex_);
    eventfd_t signals = 0;
    ::eventfd_read(descriptor_, &signals);
    if (error_ && progress_.pieces.empty()) std::rethrow_exception(error_);
    Progress taken = std::exchange(progress_, {.content = progress_.content, .has_ended = progress_.has_ended});
    waiting_bytes_ = 0;
    has_room_.notify_all();
    if (error_) {
        taken.has_ended = false;
        signal();
    }
    return taken;
}

void Job::stop() {
    if (is_inherited()) return;
    {
        const std::lock_guard lock(mutex_);
        cancel_ = true;
    }
    has_room_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void Job::start(service::Content content) {
    const std::lock_guard lock(mutex_);
    progress_.content = content;
    if (content == service::Content::results) signal();
}

void Job::write(std::string_view text) {
    constexpr std::size_t most_waiting_bytes = std::size_t{1} << 18;
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return waiting_bytes_ < most_waiting_bytes || cancel_; });
    if (text.empty() || cancel_) return;
    progress_.pieces.emplace_back(text);
    waiting_bytes_ += text.size();
    signal();
}

void Job::finish(bool is_complete) {
    if (!is_complete) raise(service::Outcome::limited);
}

void Job::report(service::Outcome outcome, std::string_view message) {
    raise(outcome);
    const std::lock_guard lock(mutex_);
    if (++message_count_ > most_messages + 1) return;
    progress_.messages.push_back(
        {outcome, message_count_ > most_messages ? "... and more" : respelled(message, service::Spelling::json_field)});
}

void Job::signal() const { ::eventfd_write(descriptor_, 1); }

}  // namespace quadrille::python
