#include "batch.h"
#include "lanes/generic/prelude.h"

namespace quadrille::lanes::portable32 {
namespace {

constexpr std::size_t lane_count = 32;

#include "lanes/layers/portable.h"

#include "lanes/generic/algorithm.h"

}  // namespace
}  // namespace quadrille::lanes::portable32

const quadrille::lanes::Kernel& quadrille::lanes::portable32_kernel() { return portable32::kernel; }
