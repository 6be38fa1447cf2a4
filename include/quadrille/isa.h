// The instruction sets that have a vector kernel. The best one that the processor has is chosen at run time.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)
namespace quadrille {

enum class Isa : std::uint8_t { portable, sse4, avx2, avx512, neon };

[[nodiscard]] std::string_view name_of(Isa isa);
/// Throws Error for an unknown name.
[[nodiscard]] Isa parse_isa(std::string_view name);

/// The instruction sets that this processor can run, fastest first. The last is always `portable`.
[[nodiscard]] std::vector<Isa> supported_isas();

}  // namespace quadrille
#pragma GCC visibility pop
