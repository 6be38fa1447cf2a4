// The parts of the table of options that have a file of their own.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "service/options/table.h"

namespace quadrille::service {

using Rows = std::vector<Option>;

template <class Elements, class Name>
std::vector<std::string> names_of(const Elements& elements, Name name) {
    std::vector<std::string> names;
    names.reserve(std::size(elements));
    for (const auto& element : elements) names.emplace_back(std::invoke(name, element));
    return names;
}

[[nodiscard]] Rows cover_rows();
[[nodiscard]] Rows pack_rows();
[[nodiscard]] Rows technique_rows();

}  // namespace quadrille::service
