// How making a book ends early.
#pragma once

#include "quadrille/error.h"

namespace quadrille::book {

/// The budget ran out or was cancelled. Nothing is wrong with the pack.
class Stopped : public Error {
public:
    using Error::Error;
};

}  // namespace quadrille::book
