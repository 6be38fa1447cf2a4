cmake_minimum_required(VERSION 3.22)
project(
  quadrille
  VERSION 1.1.0
  DESCRIPTION "Exact-cover engine and Sudoku toolkit"
  LANGUAGES CXX)

option(QUADRILLE_BUILD_PROGRAM "Build the quadrille program, which needs cairo" ${PROJECT_IS_TOP_LEVEL})
option(QUADRILLE_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(QUADRILLE_BUILD_PYTHON "Build the Python package's extension, which needs pybind11 and cairo" OFF)
option(QUADRILLE_BUILD_TESTS "Build the tests" OFF)
option(QUADRILLE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(QUADRILLE_USE_CLP "Bound least costs by linear programming, which needs COIN-OR Clp" ON)
option(QUADRILLE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Most of a file's time goes on library headers and templates, so each module is compiled as one file.
# -DCMAKE_UNITY_BUILD=OFF makes the first build several times as long, and a rebuild after an edit shorter.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()
# A parent project that names no build type would otherwise get a solver that is many times slower.
add_compile_options("$<$<CONFIG:>:-O2;-DNDEBUG>")

include(GNUInstallDirs)
include(tools/cmake/targets.cmake)
include(tools/cmake/embed.cmake)
include(tools/cmake/versions.cmake)

add_subdirectory(src)
if(QUADRILLE_INSTALL)
  include(tools/cmake/install.cmake)
endif()
if(QUADRILLE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(QUADRILLE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
