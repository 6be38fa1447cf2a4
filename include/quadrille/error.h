// The exceptions that the library throws. A puzzle with no solution, or a search that runs out of budget, is an
// answer and not an error.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#pragma GCC visibility push(default)
namespace quadrille {

/// A request that cannot be met as it stands. The message is a phrase fit to show to a user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Input that cannot be read. The message is `file:line: cause`.
class InputError : public Error {
public:
    /// A `line` of 0 means the input as a whole.
    InputError(std::string file, std::uint64_t line, std::string cause);

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] std::uint64_t line() const { return line_; }
    [[nodiscard]] const std::string& cause() const { return cause_; }

private:
    std::string file_;
    std::uint64_t line_;
    std::string cause_;
};

}  // namespace quadrille
#pragma GCC visibility pop
