// What stands behind a quadrille_context, and the guard around every call on one.
#pragma once

#include <array>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "quadrille/cover.h"
#include "quadrille/error.h"
#include "quadrille/generate.h"
#include "quadrille/quadrille.h"
#include "quadrille/solve.h"

namespace quadrille::capi {

struct Settings {
    Geometry geometry;
    int threads = 1;
    /// Its budget and kernel serve every kind of search.
    SolveOptions solving;
    bool first = false;
    /// Just the targets and the symmetry.
    GenerateOptions generating;
    std::string cover_strategy = "auto";
};

/// Ends a call whose outputs are already written, with QUADRILLE_LIMIT_REACHED.
class LimitReached : public Error {
public:
    using Error::Error;
};

/// Throws Error unless the pointer is set.
template <class Pointer>
Pointer required(Pointer pointer, const char* name) {
    if (pointer == nullptr) throw Error(std::string(name) + " must not be null");
    return pointer;
}

}  // namespace quadrille::capi

struct quadrille_context {
    quadrille::capi::Settings settings;
    /// One for each thread, made on demand and dropped when a setting changes.
    std::vector<quadrille::Solver> solvers;
    quadrille::Grader grader;
    /// A fixed buffer, so that recording an error cannot fail.
    std::array<char, 512> error{};
    std::mutex mutex;
};

namespace quadrille::capi {

/// Turns the exception being handled into a code and the context's error.
quadrille_code record_failure(quadrille_context& context) noexcept;

template <class Work>
quadrille_code guarded(quadrille_context* context, Work work) noexcept {
    if (context == nullptr) return QUADRILLE_BAD_INPUT;
    const std::lock_guard lock(context->mutex);
    try {
        context->error.front() = '\0';
        work(*context);
        return QUADRILLE_OK;
    } catch (...) {
        return record_failure(*context);
    }
}

/// Copies as much as fits, and ends it with a zero.
void copy_text(std::string_view text, std::span<char> buffer) noexcept;

}  // namespace quadrille::capi
