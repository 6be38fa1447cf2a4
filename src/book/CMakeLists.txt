find_package(PkgConfig REQUIRED)
pkg_check_modules(drawing REQUIRED cairo>=1.16 freetype2 harfbuzz)
pkg_check_modules(book_files REQUIRED tomlplusplus>=3 libcmark stb)
# Static where there is a choice, since each shared library adds to the start of every command.
find_library(QUADRILLE_CMARK NAMES libcmark.a cmark HINTS ${book_files_LIBRARY_DIRS} REQUIRED)
find_library(QUADRILLE_STB NAMES libstb.a stb HINTS ${book_files_LIBRARY_DIRS} REQUIRED)

quadrille_module(book USES service LINKS ${CMAKE_DL_LIBS} ${QUADRILLE_CMARK} ${QUADRILLE_STB})
# Only the headers: draw/on_demand.h loads the drawing libraries, and toml++ needs none.
target_include_directories(quadrille_book SYSTEM PRIVATE ${drawing_INCLUDE_DIRS} ${book_files_INCLUDE_DIRS})

# The fonts are built into the program, so that a book looks the same wherever it is made.
set(QUADRILLE_FONT_DIR "" CACHE PATH "A folder to search first for the fonts that are built in")
set(fonts "")
macro(quadrille_find_fonts package)
  foreach(name ${ARGN})
    find_file(QUADRILLE_FONT_${name} ${name}.ttf
              PATHS ${QUADRILLE_FONT_DIR} /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES truetype/lato truetype/crosextra truetype/andikanewbasic truetype/dejavu lato-fonts lato TTF)
    if(NOT QUADRILLE_FONT_${name})
      message(FATAL_ERROR "${name}.ttf was not found. Install ${package}, or set QUADRILLE_FONT_DIR to its folder.")
    endif()
    list(APPEND fonts ${QUADRILLE_FONT_${name}})
  endforeach()
endmacro()
quadrille_find_fonts(fonts-lato Lato-Regular Lato-Bold Lato-Black Lato-Italic)
quadrille_find_fonts(fonts-crosextra-caladea Caladea-Regular Caladea-Bold Caladea-Italic)
quadrille_find_fonts(fonts-sil-andikanewbasic AndikaNewBasic-R AndikaNewBasic-B AndikaNewBasic-I)
quadrille_find_fonts(fonts-dejavu-core DejaVuSans)
quadrille_embed(quadrille_book book_fonts / ${fonts})

file(GLOB catalogues CONFIGURE_DEPENDS words/catalogues/*.po)
quadrille_embed(quadrille_book book_catalogues ${CMAKE_CURRENT_SOURCE_DIR}/words/catalogues ${catalogues})
quadrille_embed(quadrille_book book_starter ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/request/starter.toml)
