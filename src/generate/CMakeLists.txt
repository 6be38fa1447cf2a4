quadrille_module(generate USES solve logic)

# g++ reports a read past the inline storage of a small_vector that has moved to the heap.
target_compile_options(quadrille_generate PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)
