// The AVX-512 kernels: 32 states at a time in lanes, and 256 in slices.
#if defined(__x86_64__)

#include <immintrin.h>

#include "lanes/generic/prelude.h"

QUADRILLE_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512bitalg")
namespace quadrille::lanes::avx512 {
namespace {

#include "lanes/layers/avx512.h"

#include "lanes/generic/algorithm.h"
#include "lanes/generic/slices/algorithm.h"

}  // namespace
}  // namespace quadrille::lanes::avx512
QUADRILLE_END_TARGET

const quadrille::lanes::Kernel& quadrille::lanes::avx512_kernel() { return avx512::kernel; }
const quadrille::lanes::SliceKernel& quadrille::lanes::avx512_slice_kernel() { return avx512::slices::kernel; }

#endif
