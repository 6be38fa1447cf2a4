// The names from src/pack that this module uses throughout.
#pragma once

#include "pack/formats.h"
#include "pack/page_options.h"

namespace quadrille::book {

using pack::Entry;
using pack::Format;
using pack::inch;
using pack::millimetre;
using pack::Pack;
using pack::PageOptions;
using pack::PageSize;

}  // namespace quadrille::book
