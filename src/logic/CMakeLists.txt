quadrille_module(logic USES variants)

# As in `variants`, whose lists these files hold.
target_compile_options(quadrille_logic PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)
