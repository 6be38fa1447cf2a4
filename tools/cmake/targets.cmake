# How each target of the project is declared.

# Gives a target the project's language level, warnings and include paths.
function(quadrille_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                             PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # Fused multiply-adds would make efforts, and so the order of a pack, depend on the machine.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition -ffp-contract=off)
  set(warnings -Wall -Wextra -Wpedantic -Wshadow)
  if(QUADRILLE_WERROR)
    target_compile_options(${target} PRIVATE ${warnings} -Werror)
  else()
    # Looking for warnings slows a user's first build.
    target_compile_options(${target} PRIVATE "$<IF:$<CONFIG:Release>,-w,${warnings}>")
  endif()
  # g++ 12 reports an overlap that is not there inside `"text" + std::string` (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Declares the library quadrille_NAME from the sources below the current folder.
# USES names other modules, and LINKS the third-party libraries, which stay private.
function(quadrille_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LINKS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
  add_library(quadrille_${name} STATIC ${sources})
  quadrille_configure(quadrille_${name})
  # The public headers mark what the shared library exports.
  set_target_properties(quadrille_${name} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  list(TRANSFORM module_USES PREPEND quadrille_)
  target_link_libraries(quadrille_${name} PUBLIC ${module_USES} PRIVATE ${module_LINKS} fmt::fmt Boost::headers)
endfunction()
