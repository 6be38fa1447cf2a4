# Builds files into a target, so that the program needs nothing beside it.

# quadrille_embed(TARGET FUNCTION ROOT FILE...) defines the C++ function
#     std::span<const quadrille::base::EmbeddedFile> quadrille::base::FUNCTION();
# which lists each FILE under its path relative to ROOT. The caller declares it.
function(quadrille_embed target function root)
  set(declarations "")
  set(entries "")
  set(index 0)
  foreach(path IN LISTS ARGN)
    file(RELATIVE_PATH name "${root}" "${path}")
    set(symbol quadrille_${function}_${index})
    # The assembler copies the bytes in, which is far quicker than compiling them as an array.
    file(SHA1 "${path}" digest)
    string(APPEND declarations
           "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n${symbol}_end: .byte 0\n"
           ".ident \"${digest}\"\n.popsection)\");\n"
           "extern \"C\" __attribute__((visibility(\"hidden\"))) const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cc")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "base/embedded_file.h"
@declarations@
namespace quadrille::base {
std::span<const EmbeddedFile> @function@() {
    static const EmbeddedFile files[] = {
@entries@    };
    return files;
}
}
]])
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fno-lto)
endfunction()
