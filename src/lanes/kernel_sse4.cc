// The SSE4 kernels: 8 states at a time in lanes, and 128 in slices.
#if defined(__x86_64__)

#include <immintrin.h>

#include "lanes/generic/prelude.h"

QUADRILLE_BEGIN_TARGET("ssse3,sse4.1,sse4.2,popcnt")
namespace quadrille::lanes::sse4 {
namespace {

#include "lanes/layers/sse4.h"

#include "lanes/generic/algorithm.h"
#include "lanes/generic/slices/algorithm.h"

}  // namespace
}  // namespace quadrille::lanes::sse4
QUADRILLE_END_TARGET

const quadrille::lanes::Kernel& quadrille::lanes::sse4_kernel() { return sse4::kernel; }
const quadrille::lanes::SliceKernel& quadrille::lanes::sse4_slice_kernel() { return sse4::slices::kernel; }

#endif
