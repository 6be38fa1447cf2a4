// Work on a thread of its own, whose results Python collects as they come.
//
// That thread never touches the interpreter, and Python waits for it on a file descriptor. So the wait frees the GIL,
// any signal handler can end it, and no call of ours is in progress when the interpreter shuts down.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::python {

struct Message {
    service::Outcome outcome = service::Outcome::done;
    std::string text;
};

/// What a job has made since it was last asked.
struct Progress {
    /// Each is one write.
    std::vector<std::string> pieces{};
    std::vector<Message> messages{};
    /// Known once the request has been found good.
    std::optional<service::Content> content{};
    bool has_ended = false;
};

class Job final : public service::Output, public service::Reporter {
public:
    using Work = std::function<void(Job& job)>;

    /// Throws Error for an unknown operation or a bad field.
    Job(const std::string& operation, std::string_view request);
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() override;

    [[nodiscard]] service::Arguments& arguments() { return arguments_; }
    /// Once only. `work` is kept, with all that it holds, until the job is destroyed.
    void run(Work work);

    /// Whether this process is a fork of the one that made it. Its thread is then missing, and its locks may be held.
    [[nodiscard]] bool is_inherited() const;
    /// Becomes readable when `take` has something new.
    [[nodiscard]] int descriptor() const { return descriptor_; }
    /// Never waits. If the work threw, so does this, once all that came before has been taken.
    [[nodiscard]] Progress take();
    /// Cancels the work, and waits for it to end.
    void stop();

    void start(service::Content content) override;
    /// Waits while Python is far behind, so that an endless listing takes little memory.
    void write(std::string_view text) override;
    void finish(bool is_complete) override;
    void report(service::Outcome outcome, std::string_view message) override;

private:
    void signal() const;

    std::atomic<bool> cancel_ = false;
    service::Arguments arguments_;
    int descriptor_;
    int process_;
    Work work_;
    std::thread thread_;

    std::mutex mutex_;
    std::condition_variable has_room_;
    Progress progress_;
    std::size_t waiting_bytes_ = 0;
    std::uint64_t message_count_ = 0;
    std::exception_ptr error_;
};

}  // namespace quadrille::python
