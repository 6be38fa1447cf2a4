// The NEON kernel: 8 states at a time. Every AArch64 processor can run it.
#if defined(__aarch64__)

#include <arm_neon.h>

#include "lanes/generic/prelude.h"

namespace quadrille::lanes::neon {
namespace {

#include "lanes/layers/neon.h"

#include "lanes/generic/algorithm.h"

}  // namespace
}  // namespace quadrille::lanes::neon

const quadrille::lanes::Kernel& quadrille::lanes::neon_kernel() { return neon::kernel; }

#endif
