// Dancing links behind the interface of the strategies.
#pragma once

#include "cover/engine.h"

namespace quadrille::cover {

[[nodiscard]] SearchPlan plan_links(Matrix matrix);

}  // namespace quadrille::cover
