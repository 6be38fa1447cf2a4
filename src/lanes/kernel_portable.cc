// The kernel for any little-endian processor: 8 states at a time.
#include "lanes/generic/prelude.h"

namespace quadrille::lanes::portable {
namespace {

constexpr std::size_t lane_count = 8;

#include "lanes/layers/portable.h"

#include "lanes/generic/algorithm.h"

}  // namespace
}  // namespace quadrille::lanes::portable

const quadrille::lanes::Kernel& quadrille::lanes::portable_kernel() { return portable::kernel; }
