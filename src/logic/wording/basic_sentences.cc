#include "logic/wording/basic_sentences.h"

#include <fmt/format.h>

namespace quadrille::logic {

std::string full_house_sentence(std::string_view house, std::string_view cell, std::string_view digit) {
    return fmt::format("The last empty cell of {} is {}, and the digit missing is {}", house, cell, digit);
}

std::string hidden_single_sentence(std::string_view house, std::string_view cell, std::string_view digit,
                                   std::string_view blockers, std::string_view ruled_out) {
    std::string text = fmt::format("In {}, the only place for {} is {}", house, digit, cell);
    if (!ruled_out.empty()) text += fmt::format(": {} is already ruled out of {}", digit, ruled_out);
    if (blockers.empty()) return text;
    return fmt::format("{}{} every other empty cell there sees the {} at {}", text, ruled_out.empty() ? ":" : ", and",
                       digit, blockers);
}

std::string naked_single_sentence(std::string_view cell, std::string_view digit, std::vector<std::string> causes,
                                  std::string_view ruled_out, int ruled_out_count) {
    if (ruled_out_count > 0)
        causes.push_back(fmt::format("{} {} already ruled out", ruled_out, ruled_out_count == 1 ? "is" : "are"));
    return fmt::format("The only candidate left in {} is {}: {}", cell, digit, fmt::join(causes, "; "));
}

std::string places_sentence(std::string_view house, std::string_view digit, std::string_view places) {
    return fmt::format("In {}, the digit {} can only go in {}", house, digit, places);
}

std::string locked_sentence(std::size_t place_count, std::string_view cover, std::string_view digit) {
    return fmt::format("{} in {}, which then has no room for another {}",
                       place_count == 2 ? "Both are" : "They are all", cover, digit);
}

std::string hidden_subset_sentence(std::string_view house, std::string_view cells, std::string_view digits) {
    return fmt::format("In {}, the digits {} can only go in {}, which leaves no room there for any other digit", house,
                       digits, cells);
}

std::string naked_subset_sentence(std::string_view houses, std::string_view cells, std::string_view digits) {
    return fmt::format("The cells {} have only {} between them, and so use up those digits in {}", cells, digits,
                       houses);
}

}  // namespace quadrille::logic
