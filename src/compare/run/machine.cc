#include <fmt/chrono.h>
#include <sys/utsname.h>

#include <ctime>
#include <fstream>

#include "base/pipeline.h"
#include "compare/run/comparison.h"
#include "quadrille/version.h"

namespace quadrille::compare {
namespace {

/// The value of the first line of /proc/cpuinfo with this key, or nothing.
std::string cpu_fact(std::string_view key) {
    std::ifstream facts("/proc/cpuinfo");
    for (std::string line; std::getline(facts, line);) {
        const std::size_t colon = line.find(": ");
        if (line.starts_with(key) && colon != std::string::npos) return line.substr(colon + 2);
    }
    return {};
}

std::string cpu_name() {
    if (std::string model = cpu_fact("model name"); !model.empty()) return model;
    // Arm processors give numbers instead of a name.
    const std::string part = cpu_fact("CPU part");
    return part.empty() ? "unknown" : fmt::format("implementer {}, part {}", cpu_fact("CPU implementer"), part);
}

std::string system_name() {
    utsname names{};
    if (uname(&names) != 0) return "unknown";
    return fmt::format("{} {} {}", std::data(names.sysname), std::data(names.release), std::data(names.machine));
}

}  // namespace

Results blank_results() {
    Results results;
    results.version = version();
    results.date = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
    results.machine = {.cpu = cpu_name(),
                       .cores = base::thread_count(0),
                       .kernel = std::string(name_of(supported_isas().front())),
                       .system = system_name(),
                       .compiler = QUADRILLE_COMPILER};
    return results;
}

}  // namespace quadrille::compare
