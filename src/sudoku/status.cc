#include "quadrille/status.h"

#include <array>

#include "quadrille/assist.h"

namespace quadrille {

std::string_view name_of(Status status) {
    constexpr std::array<std::string_view, 7> names{"unique", "solved",  "none",   "multiple",
                                                    "stuck",  "timeout", "invalid"};
    return names.at(static_cast<std::size_t>(status));
}

std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 3> names{"solved", "incomplete", "wrong"};
    return names.at(static_cast<std::size_t>(verdict));
}

}  // namespace quadrille
