#include "pack/for_each_index.h"

#include <vector>

#include "base/pipeline.h"

namespace quadrille::pack {

void for_each_index(std::size_t count, int threads, const std::function<void(std::size_t index, int worker)>& work) {
    // Plenty of slots, so that one slow puzzle does not hold up those after it.
    constexpr std::size_t slots_per_thread = 64;
    std::vector<std::size_t> index_in(slots_per_thread * base::thread_count(threads));
    std::size_t next = 0;
    const auto read = [&](std::size_t slot) {
        if (next == count) return false;
        index_in[slot] = next++;
        return true;
    };
    base::run_pipeline(threads, index_in.size(),
                       {.read = read,
                        .work = [&](std::size_t slot, int worker) { work(index_in[slot], worker); },
                        .write = [](std::size_t) { return true; }});
}

}  // namespace quadrille::pack
