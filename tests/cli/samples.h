// Inputs that several end-to-end tests use.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/paths.h"

namespace quadrille::tests {

inline const std::string sample_puzzle =
    "2459..........52...3.74...9.2...8...39...7.5...4....67.8.....2.....6..38......4..";
inline const std::string sample_solution =
    "245986713978135246631742589127658394396417852854293167489371625712564938563829471";
inline const std::string empty_grid(81, '.');
inline const std::string clashing_puzzle = "33" + std::string(79, '.');

inline std::string dataset(const std::string& name) { return source_path("datasets/" + name); }

inline std::vector<nlohmann::json> json_lines(const std::string& text) {
    std::vector<nlohmann::json> objects;
    for (const std::string& line : lines_of(text)) objects.push_back(nlohmann::json::parse(line));
    return objects;
}

}  // namespace quadrille::tests
