// The released names of the C interface.
#include "pin.h"
#include "quadrille/quadrille.h"

namespace quadrille::surface {

void pin_quadrille_h() {
    static_assert(in_order({QUADRILLE_OK, QUADRILLE_BAD_INPUT, QUADRILLE_LIMIT_REACHED, QUADRILLE_OUT_OF_MEMORY,
                            QUADRILLE_INTERNAL_ERROR}));
    static_assert(in_order({QUADRILLE_UNIQUE, QUADRILLE_SOLVED, QUADRILLE_NONE, QUADRILLE_MULTIPLE, QUADRILLE_STUCK,
                            QUADRILLE_TIMEOUT, QUADRILLE_INVALID}));
    pin<const char*()>(&quadrille_version);
    pin<quadrille_context*()>(&quadrille_new);
    pin<void(quadrille_context*)>(&quadrille_free);
    pin<const char*(const quadrille_context*)>(&quadrille_error);
    pin<quadrille_code(quadrille_context*, const char*, const char*)>(&quadrille_set);
    pin<quadrille_code(quadrille_context*)>(&quadrille_reset);
    pin<quadrille_code(quadrille_context*, const uint8_t*, size_t, uint8_t*, quadrille_status*)>(&quadrille_solve);
    pin<quadrille_code(quadrille_context*, const uint8_t*, uint64_t, uint64_t*)>(&quadrille_count);
    pin<quadrille_status>(&quadrille_grading::status);
    pin<double>(&quadrille_grading::rating);
    pin<double>(&quadrille_grading::ep);
    pin<double>(&quadrille_grading::ed);
    pin<double>(&quadrille_grading::effort);
    pin<char[16]>(&quadrille_grading::grade);
    pin<char[48]>(&quadrille_grading::hardest);
    pin<quadrille_code(quadrille_context*, const uint8_t*, quadrille_grading*)>(&quadrille_grade);
    pin<quadrille_code(quadrille_context*, uint64_t, size_t, uint8_t*, uint8_t*, size_t*)>(&quadrille_generate);
    pin<quadrille_code(quadrille_context*, const char*, quadrille_cover_visitor, void*)>(&quadrille_cover_visit);
    pin<quadrille_code(quadrille_context*, const char*, char*, size_t)>(&quadrille_cover_count);
    pin<quadrille_code(quadrille_context*, const char*, quadrille_cover_visitor, void*, uint64_t*)>(
        &quadrille_cover_cheapest);
}

}  // namespace quadrille::surface
