#include "cli/signals.h"

#include <sys/time.h>
#include <unistd.h>

#include <csignal>

namespace quadrille::cli {
namespace {

std::atomic<bool> should_stop = false;
std::atomic<int> signal_received = 0;
std::atomic<int> seconds_to_save = 0;

/// The way out of a write that blocks for good. A partial file is then left under its partial name.
void end_by_force(int /*signal*/) { ::_exit(128 + signal_received); }

void on_stop_signal(int number) {
    should_stop = true;
    if (signal_received.exchange(number) != 0) return;
    static_cast<void>(std::signal(SIGALRM, end_by_force));
    const itimerval grace{.it_interval = {}, .it_value = {.tv_sec = seconds_to_save, .tv_usec = 800'000}};
    ::setitimer(ITIMER_REAL, &grace, nullptr);
}

}  // namespace

void install_signal_handlers() {
    // No SA_RESTART, so that a blocked read returns.
    struct sigaction action {};
    action.sa_handler = on_stop_signal;
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    // Past a file-size limit, `write` then fails as it does on a full disk.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

void allow_time_to_save() { seconds_to_save = 10; }

const std::atomic<bool>& stop_flag() { return should_stop; }

void request_stop() { should_stop = true; }

int stopping_signal() { return signal_received; }

}  // namespace quadrille::cli
