#include "logic/alternating/reach.h"

namespace quadrille::logic::modern {

void Reach::reset(const ChainGraph& graph) {
    graph_ = &graph;
    size_ = graph.size();
    block_count_ = (size_ + block_size - 1) / block_size;
    depth_ = 0;
    is_complete_ = false;
    true_.assign(static_cast<std::size_t>(block_count_) * size_, {});
    false_ = true_;
    for (int node = 0; node < size_; ++node) false_[node / block_size * size_ + node].insert(node % block_size);
}

bool Reach::extend_to(int links) {
    const std::size_t pass_size = static_cast<std::size_t>(block_count_) * size_;
    while (depth_ < links && !is_complete_) {
        const std::size_t last = depth_ * pass_size;
        true_.resize(last + 2 * pass_size);
        false_.resize(last + 2 * pass_size);
        Starts added;
        for (std::size_t start = last; start < last + pass_size; start += size_) {
            const Starts* const was_true = &true_[start];
            const Starts* const was_false = &false_[start];
            Starts* const now_true = &true_[start + pass_size];
            for (int node = 0; node < size_; ++node) {
                Starts starts;
                for (const int other : graph_->strong_neighbours(node)) starts |= was_false[other];
                now_true[node] = starts;
                added |= starts - was_true[node];
            }
            for (int node = 0; node < size_; ++node) {
                Starts starts = was_false[node];
                for (const int other : graph_->weak_links(node)) starts |= now_true[other];
                false_[start + pass_size + node] = starts;
            }
        }
        is_complete_ = added.empty();
        if (!is_complete_) ++depth_;
    }
    return links <= depth_;
}

}  // namespace quadrille::logic::modern
