// What the searches keep between steps. Each part is made when it is first needed, since most puzzles need few.
#pragma once

#include <memory>
#include <optional>

#include "base/budget_guard.h"
#include "logic/catalogue.h"
#include "logic/variant/finders/leftovers.h"
#include "logic/variant/finders/totals.h"

namespace quadrille::logic::variant {

class ClassicViews;
class Prober;

struct Workspace {
    Workspace();
    ~Workspace();

    /// Call when the network changes.
    void forget_rules();

    base::BudgetGuard budget;
    TechniqueSet switched_off;
    /// Whether the findings will be put into words.
    bool is_worded = false;

    std::optional<Totals> totals;
    std::optional<Leftovers> leftovers;
    std::unique_ptr<ClassicViews> views;
    /// Lasts for one run.
    std::unique_ptr<Prober> prober;
};

}  // namespace quadrille::logic::variant
