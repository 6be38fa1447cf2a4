#include "book/draw/on_demand.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include "quadrille/error.h"

namespace quadrille::book {

void* library_function(Library library, const char* name) {
    const bool is_cairo = library == Library::cairo;
    const char* const file = is_cairo ? "libcairo.so.2" : "libharfbuzz.so.0";
    void* const handle = ::dlopen(file, RTLD_LAZY);
    if (handle == nullptr) {
        throw Error(fmt::format("drawing needs {}, which cannot be loaded; install {}", file,
                                is_cairo ? "libcairo2" : "libharfbuzz0b"));
    }
    void* const function = ::dlsym(handle, name);
    if (function == nullptr) throw Error(fmt::format("the installed {} lacks {}", file, name));
    return function;
}

}  // namespace quadrille::book
