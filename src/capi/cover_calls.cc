// The C functions for exact cover.
#include <fmt/core.h>

#include "capi/context.h"

namespace quadrille::capi {
namespace {

CoverSettings cover_settings_of(const Settings& settings) {
    return service::cover_settings_of(settings.arguments_for("cover"));
}

CoverProblem problem_of(const char* text) { return read_dlx(required(text, "problem")); }

void report_ending(CoverEnding ending) {
    if (ending == CoverEnding::timeout) throw LimitReached("the time limit was reached");
}

}  // namespace
}  // namespace quadrille::capi

quadrille_code quadrille_cover_visit(quadrille_context* context, const char* problem, quadrille_cover_visitor visit,
                                     void* user_data) {
    using namespace quadrille::capi;
    return guarded(context, [&](quadrille_context& self) {
        required(visit, "visit");
        const auto show = [&](std::span<const uint32_t> options) {
            return visit(options.data(), options.size(), user_data) != 0;
        };
        report_ending(visit_covers(problem_of(problem), show, cover_settings_of(self.settings)).ending);
    });
}

quadrille_code quadrille_cover_count(quadrille_context* context, const char* problem, char* count, size_t size) {
    using namespace quadrille::capi;
    return guarded(context, [&](quadrille_context& self) {
        required(count, "count");
        const quadrille::CoverResult result = count_covers(problem_of(problem), cover_settings_of(self.settings));
        if (result.exact_count.size() >= size) {
            throw quadrille::Error(fmt::format("the count needs {} bytes", result.exact_count.size() + 1));
        }
        copy_text(result.exact_count, {count, size});
        report_ending(result.ending);
    });
}

quadrille_code quadrille_cover_cheapest(quadrille_context* context, const char* problem, quadrille_cover_visitor visit,
                                        void* user_data, uint64_t* cost) {
    using namespace quadrille::capi;
    return guarded(context, [&](quadrille_context& self) {
        required(visit, "visit");
        required(cost, "cost");
        const quadrille::CheapestCover result = cheapest_cover(problem_of(problem), cover_settings_of(self.settings));
        if (result.solution) {
            *cost = result.solution->cost;
            visit(result.solution->options.data(), result.solution->options.size(), user_data);
        }
        report_ending(result.ending);
    });
}
