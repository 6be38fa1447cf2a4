find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED cairo>=1.16 freetype2)

quadrille_module(book USES pack tile LINKS ${CMAKE_DL_LIBS})
# Only the headers: draw/cairo_on_demand.h loads the libraries.
target_include_directories(quadrille_book SYSTEM PRIVATE ${cairo_INCLUDE_DIRS})

# The font is built into the program, so that a book looks the same wherever it is made.
find_path(QUADRILLE_FONT_DIR Lato-Regular.ttf
          PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/lato lato-fonts lato TTF
          DOC "The folder that holds Lato-Regular.ttf, Lato-Bold.ttf and Lato-Black.ttf")
if(NOT QUADRILLE_FONT_DIR)
  message(FATAL_ERROR "The font Lato was not found. Install fonts-lato, or set QUADRILLE_FONT_DIR to its folder.")
endif()
# In the order of book::Weight.
quadrille_embed(quadrille_book book_fonts ${QUADRILLE_FONT_DIR} ${QUADRILLE_FONT_DIR}/Lato-Regular.ttf
                ${QUADRILLE_FONT_DIR}/Lato-Bold.ttf ${QUADRILLE_FONT_DIR}/Lato-Black.ttf)
