quadrille_tests(lanes quadrille_lanes)
# The 64-byte vectors of portable32_kernel.cc never leave that file, so it does not matter how they are passed.
target_compile_options(lanes_tests PRIVATE -Wno-psabi)
