# tools/fuzz builds and runs the fuzzer. This only keeps its source compiling.
add_library(fuzz_target OBJECT parsers_fuzzer.cc)
quadrille_configure(fuzz_target)
