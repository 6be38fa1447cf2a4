#include "base/cpu.h"

#include <fmt/core.h>

#include <array>

#include "base/message.h"
#include "quadrille/error.h"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace quadrille {
namespace {

constexpr std::array fastest_first{Isa::avx512, Isa::avx2, Isa::sse4, Isa::neon, Isa::portable};

#if defined(__x86_64__)

/// Not every compiler's __builtin_cpu_supports knows F16C and VAES. Both are flags in register ECX.
bool has_ecx_flag(unsigned leaf, unsigned flag) {
    std::array<unsigned, 4> registers{};
    auto& [eax, ebx, ecx, edx] = registers;
    return __get_cpuid_count(leaf, 0, &eax, &ebx, &ecx, &edx) != 0 && (ecx & flag) != 0;
}

bool has_sse4() {
    return __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("sse4.2") &&
           __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
}

bool has_avx2() {
    return has_sse4() && __builtin_cpu_supports("avx") && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
           has_ecx_flag(1, bit_F16C);
}

bool has_avx512() {
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
           __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bitalg") &&
           __builtin_cpu_supports("avx512vpopcntdq") && __builtin_cpu_supports("vpclmulqdq") &&
           __builtin_cpu_supports("gfni") && has_ecx_flag(7, bit_VAES);
}

#endif

}  // namespace

bool base::is_supported(Isa isa) {
#if defined(__x86_64__)
    // Asked once, since CPUID traps under a hypervisor.
    static const bool sse4 = has_sse4();
    static const bool avx2 = has_avx2();
    static const bool avx512 = has_avx512();
    if ((isa == Isa::sse4 && sse4) || (isa == Isa::avx2 && avx2) || (isa == Isa::avx512 && avx512)) return true;
#elif defined(__aarch64__)
    if (isa == Isa::neon) return true;
#endif
    return isa == Isa::portable;
}

Isa base::choose_isa(std::optional<Isa> wanted) {
    if (!wanted) return supported_isas().front();
    if (is_supported(*wanted)) return *wanted;
    throw Error(fmt::format("this processor cannot run the {} kernel; it can run {}", name_of(*wanted),
                            listed(supported_isas(), [](Isa isa) { return name_of(isa); })));
}

std::string_view name_of(Isa isa) {
    constexpr std::array<std::string_view, 5> names{"portable", "sse4", "avx2", "avx512", "neon"};
    return names.at(static_cast<std::size_t>(isa));
}

Isa parse_isa(std::string_view name) {
    for (const Isa isa : fastest_first) {
        if (name_of(isa) == name) return isa;
    }
    throw Error(fmt::format("unknown instruction set {}; choose from {}", base::quoted(name),
                            base::listed(fastest_first, [](Isa isa) { return name_of(isa); })));
}

std::vector<Isa> supported_isas() {
    std::vector<Isa> supported;
    for (const Isa isa : fastest_first) {
        if (base::is_supported(isa)) supported.push_back(isa);
    }
    return supported;
}

}  // namespace quadrille
