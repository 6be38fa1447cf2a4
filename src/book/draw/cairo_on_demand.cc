#include "book/draw/cairo_on_demand.h"

#include <dlfcn.h>

#include <string>

#include "quadrille/error.h"

namespace quadrille::book {

void* drawing_function(const char* name) {
    static void* const library = ::dlopen("libcairo.so.2", RTLD_LAZY);
    if (library == nullptr) throw Error("drawing needs cairo, and libcairo.so.2 cannot be loaded; install libcairo2");
    void* const function = ::dlsym(library, name);
    if (function == nullptr) throw Error(std::string("the installed cairo lacks ") + name);
    return function;
}

}  // namespace quadrille::book
