// A pack for tests to work on.
#pragma once

#include <stdexcept>
#include <string_view>

#include "pack/pack.h"

namespace quadrille::tests {

/// A generated pack. Throws if it falls short.
inline pack::Pack sample_pack(std::string_view mix, Geometry geometry = {}) {
    pack::Recipe recipe{.mix = pack::parse_mix(mix)};
    recipe.generator.seed = 5;
    recipe.generator.geometry = geometry;
    pack::MadePack made = pack::make_pack(recipe);
    if (!made.shortfall.empty()) throw std::runtime_error(made.shortfall);
    return std::move(made.pack);
}

}  // namespace quadrille::tests
