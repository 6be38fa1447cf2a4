// The sentences for singles, locked candidates and subsets, which classic puzzles and variants share. Each takes its
// houses, cells and digits already in words.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace quadrille::logic {

std::string full_house_sentence(std::string_view house, std::string_view cell, std::string_view digit);
/// The house's other empty cells see one of `blockers`, or else are `ruled_out` by earlier steps. Either may be empty.
std::string hidden_single_sentence(std::string_view house, std::string_view cell, std::string_view digit,
                                   std::string_view blockers, std::string_view ruled_out);
/// `causes` tell where the cell sees other digits. Earlier steps have taken the `ruled_out_count` that remain.
std::string naked_single_sentence(std::string_view cell, std::string_view digit, std::vector<std::string> causes,
                                  std::string_view ruled_out, int ruled_out_count);

/// As in `In row 2, the digit 5 can only go in r2c1 or r2c3`.
std::string places_sentence(std::string_view house, std::string_view digit, std::string_view places);
/// Follows that one, where all the places are in `cover`.
std::string locked_sentence(std::size_t place_count, std::string_view cover, std::string_view digit);

std::string hidden_subset_sentence(std::string_view house, std::string_view cells, std::string_view digits);
std::string naked_subset_sentence(std::string_view houses, std::string_view cells, std::string_view digits);

}  // namespace quadrille::logic
