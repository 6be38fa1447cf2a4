// A pack for tests to work on.
#pragma once

#include <stdexcept>
#include <string_view>

#include "pack/pack.h"

namespace quadrille::tests {

/// A generated pack. Throws if it falls short.
inline pack::Pack sample_pack(std::string_view mix, Geometry geometry = {}) {
    pack::PackOptions pack_options{.mix = pack::parse_mix(mix)};
    pack_options.generator.seed = 5;
    pack_options.generator.geometry = geometry;
    pack::PackResult made = pack::make_pack(pack_options);
    if (!made.shortfall.empty()) throw std::runtime_error(made.shortfall);
    return std::move(made.pack);
}

}  // namespace quadrille::tests
