// Comes before every source, and makes up for the ways in which Emscripten's libc++ differs from libstdc++.
#pragma once

#include <version>

// Our code takes the iterators of std::array and std::string_view for pointers. Only inline code sees the difference.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

// Older releases of Boost do not know that std::unary_function is gone.
#define BOOST_NO_CXX98_FUNCTION_BASE

#if _LIBCPP_VERSION < 200000
#define QUADRILLE_LACKS_FROM_CHARS
#include <charconv>

namespace std {
from_chars_result from_chars(const char* first, const char* last, double& value);
}
#endif
