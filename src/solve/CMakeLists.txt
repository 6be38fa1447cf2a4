find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
quadrille_require_cadical(${CADICAL_INCLUDE_DIR})
find_library(CADICAL_LIBRARY cadical REQUIRED)

quadrille_module(solve USES variants lanes logic LINKS ${CADICAL_LIBRARY})
target_include_directories(quadrille_solve SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
