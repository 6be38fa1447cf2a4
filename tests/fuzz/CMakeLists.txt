# Every build runs the fuzzer's checks on its seeds.
quadrille_tests(fuzz quadrille_io)

# The fuzzer itself, which tools/fuzz runs, is part of any sanitized build by clang.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  add_executable(parsers_fuzzer parsers_fuzzer.cc)
  quadrille_configure(parsers_fuzzer)
  target_link_libraries(parsers_fuzzer PRIVATE quadrille_io)
  target_link_options(parsers_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
