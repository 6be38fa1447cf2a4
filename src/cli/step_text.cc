#include "cli/step_text.h"

#include <fmt/core.h>

namespace quadrille::cli {

std::string numbered_steps(std::span<const Step> steps) {
    std::string text;
    int number = 0;
    for (const Step& step : steps) {
        text += fmt::format("{}. {} ({}): {}\n", ++number, step.name, to_string(step.rating), step.text);
    }
    return text;
}

}  // namespace quadrille::cli
