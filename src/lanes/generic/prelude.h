// Everything that the generic code includes. A kernel's file includes this before it switches instruction set, so
// that no standard function is compiled for a newer CPU and then shared with the rest of the program.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "lanes/kernel.h"
#include "lanes/slices/slice_kernel.h"
#include "lanes/state.h"

#define QUADRILLE_PRAGMA(text) _Pragma(#text)

// Functions between these two marks are compiled for the named CPU features.
#if defined(__clang__)
#define QUADRILLE_BEGIN_TARGET(features) \
    QUADRILLE_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define QUADRILLE_END_TARGET QUADRILLE_PRAGMA(clang attribute pop)
#else
#define QUADRILLE_BEGIN_TARGET(features) QUADRILLE_PRAGMA(GCC push_options) QUADRILLE_PRAGMA(GCC target(features))
#define QUADRILLE_END_TARGET QUADRILLE_PRAGMA(GCC pop_options)
#endif
