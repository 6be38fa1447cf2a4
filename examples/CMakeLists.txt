# Builds alone against an installed Quadrille, or as part of Quadrille's own tests.
cmake_minimum_required(VERSION 3.22)
project(quadrille_examples LANGUAGES C CXX)

if(NOT TARGET quadrille::quadrille)
  find_package(quadrille 1 REQUIRED)
endif()

add_executable(example_cpp tour.cc)
add_executable(example_c tour.c)
target_link_libraries(example_cpp PRIVATE quadrille::quadrille)
target_link_libraries(example_c PRIVATE quadrille::quadrille)
# A sanitized library needs the run-time that the C++ flags bring in.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set_target_properties(example_c PROPERTIES LINKER_LANGUAGE CXX)
endif()

enable_testing()
add_test(NAME Examples.Cpp COMMAND example_cpp)
add_test(NAME Examples.C COMMAND example_c)
set(examples Examples.Cpp Examples.C)
# An interpreter built without a sanitizer cannot load a library built with one.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_test(NAME Examples.Python COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/tour.py $<TARGET_FILE:quadrille::quadrille>)
  list(APPEND examples Examples.Python)
endif()
set_tests_properties(${examples} PROPERTIES PASS_REGULAR_EXPRESSION
                     "solution [1-9]+\nrated [2-4]\\.[0-9] \\(hard\\)\n2 covers\n$")
