// What stands behind a quadrille_context, and the guard around every call on one.
#pragma once

#include <array>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "quadrille/quadrille.h"
#include "service/call.h"
#include "service/options/values.h"
#include "service/puzzles/answerer.h"

namespace quadrille::capi {

using service::LimitReached;

struct Settings {
    /// By the names of the table of options, and `cover_strategy` and `cover_to`.
    service::Values values{{"threads", {"1"}}};
    /// What they say about solving, worked out once since a call may be for a single puzzle.
    Geometry geometry;
    int threads = 1;
    SolveOptions solving;
    std::uint64_t solution_limit = prove_unique;

    /// The settings that an operation has options for.
    [[nodiscard]] service::Arguments arguments_for(std::string_view operation) const;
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
    /// These two are made on demand, a solver for each thread, and dropped when a setting changes.
    std::vector<quadrille::Solver> solvers;
    std::unique_ptr<quadrille::service::Answerer> grader;
    std::string answer;
    /// A fixed buffer, so that recording an error cannot fail.
    std::array<char, 512> error{};
    std::mutex mutex;
};

namespace quadrille::capi {

/// Turns the exception being handled into a code and the context's error.
quadrille_code record_failure(quadrille_context& context, service::Spelling spelling) noexcept;

template <class Work>
quadrille_code guarded(quadrille_context* context, Work work,
                       service::Spelling spelling = service::Spelling::c_setting) noexcept {
    if (context == nullptr) return QUADRILLE_BAD_INPUT;
    const std::lock_guard lock(context->mutex);
    try {
        context->error.front() = '\0';
        work(*context);
        return QUADRILLE_OK;
    } catch (...) {
        return record_failure(*context, spelling);
    }
}

/// Copies as much as fits, and ends it with a zero.
void copy_text(std::string_view text, std::span<char> buffer) noexcept;

}  // namespace quadrille::capi
