// A vector that keeps its first few elements in place, so that a step costs no allocation.
#pragma once

#include <algorithm>
#include <cstddef>

// g++ 12 takes the move of a small_vector that has outgrown its place for a read past that place.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <boost/container/small_vector.hpp>
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

namespace quadrille::logic {

template <class Element, std::size_t in_place>
using SmallList = boost::container::small_vector<Element, in_place>;

/// Keeps a short list free of repeats.
template <class List>
void add_once(List& list, const typename List::value_type& element) {
    if (std::ranges::find(list, element) == list.end()) list.push_back(element);
}

}  // namespace quadrille::logic
