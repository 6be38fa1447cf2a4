// Libraries that are loaded at their first use. Linking them, and those behind them, would add about 3 ms to the start
// of every command. Inside this namespace each name that the macro declares hides the library's own, so calls are
// written as usual.
#pragma once

#include <cstdint>

namespace quadrille::book {

/// `cairo` includes the FreeType that cairo uses.
enum class Library : std::uint8_t { cairo, harfbuzz };

/// Throws Error if the library is not installed.
[[nodiscard]] void* library_function(Library library, const char* name);

#define QUADRILLE_FUNCTION_OF(library, name)                                                                         \
    inline constexpr auto name = [](auto... arguments) {                                                             \
        static const auto function = reinterpret_cast<decltype(&::name)>(library_function(Library::library, #name)); \
        return function(arguments...);                                                                               \
    }

}  // namespace quadrille::book
