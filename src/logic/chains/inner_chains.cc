#include "logic/chains/inner_chains.h"

#include <cstring>

namespace quadrille::logic {
namespace {

/// In steps, of about 150 bytes each.
constexpr std::size_t heaviest_cache = 250'000;
/// What an answer weighs apart from its steps.
constexpr std::size_t answer_weight = 3;

std::string cache_key(InnerChains::Kind kind, const Marks& marks) {
    const std::span<const PackedMask> candidates = marks.all_candidates();
    std::string key(candidates.size_bytes() + 1, static_cast<char>(kind));
    std::memcpy(key.data(), candidates.data(), candidates.size_bytes());
    return key;
}

}  // namespace

const InnerSteps& InnerChains::find(Kind kind, const Marks& marks, Detail detail) {
    if (detail == Detail::proof) return detailed_ = search(kind, marks, detail);
    std::string key = cache_key(kind, marks);
    if (const auto known = recent_.find(key); known != recent_.end()) return known->second;
    auto older = older_.extract(key);
    InnerSteps steps = older ? std::move(older.mapped()) : search(kind, marks, detail);
    if (recent_weight_ > heaviest_cache) {
        older_ = std::exchange(recent_, {});
        recent_weight_ = 0;
    }
    recent_weight_ += steps.size() + answer_weight;
    return recent_[std::move(key)] = std::move(steps);
}

void InnerChains::forget() {
    if (recent_weight_ == 0) return;
    recent_ = Cache();
    older_ = Cache();
    recent_weight_ = 0;
}

InnerSteps InnerChains::search(Kind kind, const Marks& marks, Detail detail) {
    if (kind == Kind::simple) return simple_.all(marks, detail);
    if (kind == Kind::multiple) return forcing_.all(marks, {Style::multiple, 0}, detail);
    // Level 2 nests only simple chains, so `forcing_` is never entered twice.
    return forcing_.all(marks, {Style::dynamic, kind == Kind::nested ? 2 : 0}, detail);
}

}  // namespace quadrille::logic
