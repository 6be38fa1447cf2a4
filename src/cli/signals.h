// Stopping on Ctrl-C, or when a job scheduler says so.
#pragma once

#include <atomic>

namespace quadrille::cli {

/// From here on SIGINT and SIGTERM set the stop flag, and a closed pipe is an error of `write` and not a signal.
/// If the command has not ended within a second of a signal, the process ends by force.
void install_signal_handlers();

/// Puts that end off by ten seconds, for a command whose work is all in memory until it writes a file.
void allow_time_to_save();

/// For `Budget::cancel`.
[[nodiscard]] const std::atomic<bool>& stop_flag();
/// Sets the flag, when work in flight has become pointless.
void request_stop();
/// The signal that set the flag, or 0.
[[nodiscard]] int stopping_signal();

}  // namespace quadrille::cli
