find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
# pip brings pybind11 as a Python package, and a system has it with its other libraries.
execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir OUTPUT_VARIABLE pybind11_from_pip
                OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(pybind11 2.10 CONFIG REQUIRED HINTS ${pybind11_from_pip})

file(GLOB sources CONFIGURE_DEPENDS *.cc)
Python_add_library(quadrille_python MODULE WITH_SOABI ${sources})
quadrille_configure(quadrille_python)
target_compile_options(quadrille_python PRIVATE $<$<CONFIG:Release>:-O2>)
target_link_libraries(quadrille_python PRIVATE quadrille_book quadrille_service pybind11::headers fmt::fmt Boost::headers)
# Only the entry point is exported, so that another package's copy of a library cannot clash with ours.
target_link_options(quadrille_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(quadrille_python PROPERTIES OUTPUT_NAME _core CXX_VISIBILITY_PRESET hidden
                                                  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python)
