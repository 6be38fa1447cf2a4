// Choosing the kernels of an instruction set.
#include "base/cpu.h"
#include "lanes/kernel.h"
#include "lanes/slices/slice_kernel.h"

namespace quadrille::lanes {
namespace {

struct Kernels {
    const Kernel* lanes;
    const SliceKernel* slices;
};

Kernels kernels_for(Isa isa) {
    switch (base::choose_isa(isa)) {
#if defined(__x86_64__)
        case Isa::avx512:
            return {&avx512_kernel(), &avx512_slice_kernel()};
        case Isa::avx2:
            return {&avx2_kernel(), &avx2_slice_kernel()};
        case Isa::sse4:
            return {&sse4_kernel(), &sse4_slice_kernel()};
#elif defined(__aarch64__)
        case Isa::neon:
            return {&neon_kernel(), &neon_slice_kernel()};
#endif
        default:
            return {&portable_kernel(), &portable_slice_kernel()};
    }
}

}  // namespace

const Kernel& kernel_for(Isa isa) { return *kernels_for(isa).lanes; }
const SliceKernel& slice_kernel_for(Isa isa) { return *kernels_for(isa).slices; }

}  // namespace quadrille::lanes
