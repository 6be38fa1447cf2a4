// The kernels for any little-endian processor: 8 states at a time in lanes, and 128 in slices.
#include "lanes/generic/prelude.h"

namespace quadrille::lanes::portable {
namespace {

constexpr std::size_t lane_count = 8;

#include "lanes/layers/portable.h"

#include "lanes/generic/algorithm.h"
#include "lanes/generic/slices/algorithm.h"

}  // namespace
}  // namespace quadrille::lanes::portable

const quadrille::lanes::Kernel& quadrille::lanes::portable_kernel() { return portable::kernel; }
const quadrille::lanes::SliceKernel& quadrille::lanes::portable_slice_kernel() { return portable::slices::kernel; }
