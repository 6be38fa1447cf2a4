// The rules that each file of this folder defines.
#pragma once

#include <vector>

#include "variants/rule.h"

namespace quadrille::variants {

[[nodiscard]] std::vector<Rule> arrow_rules();
[[nodiscard]] std::vector<Rule> between_rules();
[[nodiscard]] std::vector<Rule> cage_rules();
[[nodiscard]] std::vector<Rule> chess_rules();
[[nodiscard]] std::vector<Rule> comparison_rules();
[[nodiscard]] std::vector<Rule> diagonal_rules();
[[nodiscard]] std::vector<Rule> disjoint_rules();
[[nodiscard]] std::vector<Rule> dot_rules();
[[nodiscard]] std::vector<Rule> equal_sums_rules();
[[nodiscard]] std::vector<Rule> indexer_rules();
[[nodiscard]] std::vector<Rule> modular_rules();
[[nodiscard]] std::vector<Rule> palindrome_rules();
[[nodiscard]] std::vector<Rule> parity_rules();
[[nodiscard]] std::vector<Rule> quadruple_rules();
[[nodiscard]] std::vector<Rule> region_rules();
[[nodiscard]] std::vector<Rule> relation_rules();
[[nodiscard]] std::vector<Rule> renban_rules();
[[nodiscard]] std::vector<Rule> sandwich_rules();
[[nodiscard]] std::vector<Rule> skyscraper_rules();
[[nodiscard]] std::vector<Rule> sum_rules();
[[nodiscard]] std::vector<Rule> whisper_rules();
[[nodiscard]] std::vector<Rule> windoku_rules();
[[nodiscard]] std::vector<Rule> x_sum_rules();

}  // namespace quadrille::variants
