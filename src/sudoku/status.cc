#include "quadrille/status.h"

#include <array>

namespace quadrille {

std::string_view name_of(Status status) {
    constexpr std::array<std::string_view, 7> names{"unique", "solved",  "none",   "multiple",
                                                    "stuck",  "timeout", "invalid"};
    return names.at(static_cast<std::size_t>(status));
}

}  // namespace quadrille
