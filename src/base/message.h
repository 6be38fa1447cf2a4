// The shapes that messages share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quadrille::base {

/// `file:line: cause`, leaving out an empty file and a line of 0.
[[nodiscard]] std::string located(std::string_view file, std::uint64_t line, std::string_view cause);

/// A user's word in single quotes, cut short if long, with any byte that is not visible ASCII written as `\xNN`.
[[nodiscard]] std::string quoted(std::string_view word);

/// `1 puzzle`, `12,000 puzzles`.
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// `12,000`.
[[nodiscard]] std::string with_commas(std::uint64_t number);

/// The name of each element, with commas between.
template <class Elements, class Name>
[[nodiscard]] std::string listed(const Elements& elements, Name name) {
    std::string list;
    for (const auto& element : elements) list.append(list.empty() ? "" : ", ").append(name(element));
    return list;
}

}  // namespace quadrille::base
