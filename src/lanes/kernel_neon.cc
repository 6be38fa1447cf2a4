// The NEON kernels: 8 states at a time in lanes, and 128 in slices. Every AArch64 processor can run them.
#if defined(__aarch64__)

#include <arm_neon.h>

#include "lanes/generic/prelude.h"

namespace quadrille::lanes::neon {
namespace {

#include "lanes/layers/neon.h"

#include "lanes/generic/algorithm.h"
#include "lanes/generic/slices/algorithm.h"

}  // namespace
}  // namespace quadrille::lanes::neon

const quadrille::lanes::Kernel& quadrille::lanes::neon_kernel() { return neon::kernel; }
const quadrille::lanes::SliceKernel& quadrille::lanes::neon_slice_kernel() { return neon::slices::kernel; }

#endif
