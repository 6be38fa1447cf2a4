#include "lanes/lane_search.h"

#include "base/cpu.h"
#include "lanes/kernel.h"
#include "lanes/scheduler.h"

namespace quadrille::lanes {

const Kernel& kernel_for(Isa isa) {
    switch (base::choose_isa(isa)) {
#if defined(__x86_64__)
        case Isa::avx512:
            return avx512_kernel();
        case Isa::avx2:
            return avx2_kernel();
        case Isa::sse4:
            return sse4_kernel();
#elif defined(__aarch64__)
        case Isa::neon:
            return neon_kernel();
#endif
        default:
            return portable_kernel();
    }
}

LaneSearch::LaneSearch(Isa isa) : scheduler_(std::make_unique<Scheduler>(kernel_for(isa))) {}

LaneSearch::~LaneSearch() = default;

void LaneSearch::search(std::span<Query> queries, std::uint64_t limit, const Budget& budget, Order order) {
    scheduler_->search(queries, limit, budget, order);
}

}  // namespace quadrille::lanes
