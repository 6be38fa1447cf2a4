// The AVX2 kernels: 16 states at a time in lanes, and 256 in slices.
#if defined(__x86_64__)

#include <immintrin.h>

#include "lanes/generic/prelude.h"

QUADRILLE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
namespace quadrille::lanes::avx2 {
namespace {

#include "lanes/layers/avx2.h"

#include "lanes/generic/algorithm.h"
#include "lanes/generic/slices/algorithm.h"

}  // namespace
}  // namespace quadrille::lanes::avx2
QUADRILLE_END_TARGET

const quadrille::lanes::Kernel& quadrille::lanes::avx2_kernel() { return avx2::kernel; }
const quadrille::lanes::SliceKernel& quadrille::lanes::avx2_slice_kernel() { return avx2::slices::kernel; }

#endif
