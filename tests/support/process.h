// Running the program as a user would.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/paths.h"

namespace quadrille::tests {

struct Finished {
    /// The exit status, or 128 and the signal.
    int status = 0;
    std::string out;
    std::string err;
};

/// A running program with pipes to its standard input and output.
class Process {
public:
    /// The first word is the program, looked up on the PATH.
    explicit Process(std::vector<std::string> words);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void send(std::string_view bytes) const;
    /// Waits for the next line of output, and gives it without its end.
    [[nodiscard]] std::string read_line() const;
    void signal(int number) const;
    /// Sends `input`, closes standard input, and waits for the end.
    Finished finish(std::string_view input = {});
    /// Waits for the end with standard input still open.
    Finished wait();

private:
    ScratchFolder folder_;
    pid_t id_ = 0;
    int input_ = -1;
    int output_ = -1;
};

/// The words that run the built `quadrille` with these arguments.
std::vector<std::string> quadrille_words(std::vector<std::string> arguments);
Finished run_quadrille(std::vector<std::string> arguments, std::string_view input = {});

}  // namespace quadrille::tests
