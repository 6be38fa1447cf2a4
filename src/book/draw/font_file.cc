#include "book/draw/font_file.h"

#include "base/embedded_file.h"
#include "quadrille/error.h"

namespace quadrille::base {

/// Defined by this module's CMakeLists.txt, in the order of Weight.
std::span<const EmbeddedFile> book_fonts();

}  // namespace quadrille::base

namespace quadrille::book {

FontFile::FontFile(Weight weight) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw Error("cannot start FreeType");
    library_.reset(library);
    const std::string_view bytes = base::book_fonts()[static_cast<std::size_t>(weight)].bytes;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), static_cast<FT_Long>(bytes.size()),
                           0, &face_) != 0) {
        throw Error("cannot open the built-in font");
    }
}

}  // namespace quadrille::book
