// What the processor can run.
#pragma once

#include <optional>

#include "quadrille/isa.h"

namespace quadrille::base {

/// Each x86 level needs every feature of the Highway target that it stands for:
///   sse4    SSSE3, SSE4.1, SSE4.2, POPCNT, CLMUL, AES
///   avx2    those, and AVX, AVX2, BMI, BMI2, FMA, F16C
///   avx512  those, and F, VL, DQ, BW, VBMI, VBMI2, VNNI, BITALG, VPOPCNTDQ, VPCLMULQDQ, VAES, GFNI (Ice Lake, Zen 4)
[[nodiscard]] bool is_supported(Isa isa);

/// The kernel asked for, or else the best one. Throws Error if the processor lacks it.
[[nodiscard]] Isa choose_isa(std::optional<Isa> wanted);

}  // namespace quadrille::base
