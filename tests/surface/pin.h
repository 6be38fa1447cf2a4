// Ways to say that a released name is still there, with its type. A broken promise fails to compile or to link.
// Add to the lists with each release, and never change a line: a function that needs another parameter gets an
// overload.
#pragma once

#include <initializer_list>
#include <type_traits>

namespace quadrille::surface {

/// A function or a constant.
template <class Type>
void pin(Type* /*name*/) {}

/// A method or a data member.
template <class Type, class Owner>
void pin(Type Owner::* /*name*/) {}

/// Whether these enumerators have the values 0, 1, 2 and so on.
template <class Enum>
constexpr bool in_order(std::initializer_list<Enum> enumerators) {
    int expected = 0;
    for (const Enum enumerator : enumerators) {
        if (static_cast<int>(enumerator) != expected++) return false;
    }
    return true;
}

/// Whether these enumerators follow `last`, one after another.
template <class Enum>
constexpr bool in_order_after(Enum last, std::initializer_list<Enum> enumerators) {
    int expected = static_cast<int>(last);
    for (const Enum enumerator : enumerators) {
        if (static_cast<int>(enumerator) != ++expected) return false;
    }
    return true;
}

}  // namespace quadrille::surface
