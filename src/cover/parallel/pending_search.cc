#include "cover/parallel/pending_search.h"

#include <algorithm>

namespace quadrille::cover {

PendingSearch::PendingSearch(SearchPlan its_plan, std::shared_ptr<const Partition> parts)
    : plan(std::move(its_plan)), parts_(std::move(parts)) {
    for (Index number = 0; number < part_count(); ++number) tasks.push_back({.part = number});
    if (!parts_) return;
    counts.resize(parts_->size());
    numbers_.assign(parts_->option_count(), nothing);
    for (const Index option : plan.matrix->usable_options()) numbers_[plan.matrix->origin(option)] = option;
}

std::optional<Part> PendingSearch::part(Index number) const {
    if (!parts_) return Part{};
    Part part = (*parts_)[number];
    for (Index& option : part.taken) option = numbers_[option];
    for (Index& option : part.excluded) option = numbers_[option];
    std::erase(part.excluded, nothing);
    if (std::ranges::count(part.taken, nothing) > 0) return std::nullopt;
    return part;
}

double PendingSearch::share_left() const {
    double left = 0;
    for (const Task& task : tasks) left += share_of(task.route) / part_count();
    return left;
}

void PendingSearch::resume(std::vector<Task> saved) {
    if (std::ranges::any_of(saved, [&](const Task& task) { return task.part >= part_count(); })) refuse_saved_state();
    tasks = std::move(saved);
}

}  // namespace quadrille::cover
