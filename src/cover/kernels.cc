// Highway includes this file once for each instruction set, each time in a namespace of its own.
#include "cover/kernels.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "cover/endgame/endgame.h"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cover/kernels.cc"
#define HWY_WANT_AVX3_DL
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif
#include <hwy/foreach_target.h>
// After foreach_target.h, which has by now run through every instruction set but the last.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace quadrille::cover::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#include "cover/generic/item_counts.h"
#include "cover/generic/option_counts.h"
#include "cover/generic/tabulate.h"
// After the tables that it plays from.
#include "cover/generic/play_out.h"

[[maybe_unused]] constexpr Kernels kernels{count,      count_common,       intersect, find_scarcest,
                                           find_least, find_least_product, play_out};

}  // namespace
}  // namespace quadrille::cover::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace quadrille::cover {

const Kernels& kernels_for([[maybe_unused]] Isa isa) {
#if HWY_TARGETS & HWY_AVX3_DL
    if (isa == Isa::avx512) return N_AVX3_DL::kernels;
#endif
#if HWY_TARGETS & HWY_AVX2
    if (isa == Isa::avx2) return N_AVX2::kernels;
#endif
#if HWY_TARGETS & HWY_SSE4
    if (isa == Isa::sse4) return N_SSE4::kernels;
#endif
#if HWY_TARGETS & HWY_NEON
    if (isa == Isa::neon) return N_NEON::kernels;
#endif
#if HWY_TARGETS & HWY_WASM
    return N_WASM::kernels;
#elif HWY_TARGETS & HWY_EMU128
    return N_EMU128::kernels;
#else
    return N_SCALAR::kernels;
#endif
}

}  // namespace quadrille::cover
#endif
