// The kernel for each instruction set.
#include <cstdlib>

#include "lanes/generic/prelude.h"
#include "variants/search/kernel.h"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// NOLINTBEGIN(readability-duplicate-include)
namespace quadrille::variants {
namespace {

using lanes::LaneSet;

namespace portable {
constexpr std::size_t lane_count = 8;
#include "lanes/layers/portable.h"
#include "variants/search/generic/algorithm.h"
}  // namespace portable

#if defined(__x86_64__)
QUADRILLE_BEGIN_TARGET("ssse3,sse4.1,sse4.2,popcnt")
namespace sse4 {
#include "lanes/layers/sse4.h"
#include "variants/search/generic/algorithm.h"
}  // namespace sse4
QUADRILLE_END_TARGET

QUADRILLE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
namespace avx2 {
#include "lanes/layers/avx2.h"
#include "variants/search/generic/algorithm.h"
}  // namespace avx2
QUADRILLE_END_TARGET

QUADRILLE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512bitalg")
namespace avx512 {
#include "lanes/layers/avx512.h"
#include "variants/search/generic/algorithm.h"
}  // namespace avx512
QUADRILLE_END_TARGET
#elif defined(__aarch64__)
namespace neon {
#include "lanes/layers/neon.h"
#include "variants/search/generic/algorithm.h"
}  // namespace neon
#endif

}  // namespace
// NOLINTEND(readability-duplicate-include)

const SearchKernel& search_kernel([[maybe_unused]] Isa isa) {
#if defined(__x86_64__)
    if (isa == Isa::avx512) return avx512::kernel;
    if (isa == Isa::avx2) return avx2::kernel;
    if (isa == Isa::sse4) return sse4::kernel;
#elif defined(__aarch64__)
    if (isa == Isa::neon) return neon::kernel;
#endif
    return portable::kernel;
}

}  // namespace quadrille::variants
