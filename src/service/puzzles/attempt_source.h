// A grid that a request gives beside its puzzle.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "quadrille/read.h"
#include "service/options/arguments.h"

namespace quadrille::service {

/// The value of `attempt` or `marks`. Safe to use from several threads.
class AttemptSource {
public:
    AttemptSource(const Arguments& arguments, std::string_view name)
        : arguments_(arguments), name_(name), input_(arguments.text(name)) {}

    /// Reads it, once only since it may be a pipe, in the shape and symbols of its puzzle. Nothing if there is none.
    [[nodiscard]] std::optional<Puzzle> read(const Record& puzzle);

private:
    const Arguments& arguments_;
    std::string name_;
    std::optional<std::string> input_;
    std::mutex mutex_;
    std::optional<Puzzle> attempt_;
};

}  // namespace quadrille::service
