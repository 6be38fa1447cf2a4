// Files built into the program by tools/cmake/embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace quadrille::base {

struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

}  // namespace quadrille::base
