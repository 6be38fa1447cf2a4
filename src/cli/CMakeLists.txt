find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_executable(quadrille ${sources})
quadrille_configure(quadrille)
target_link_libraries(quadrille PRIVATE quadrille_book quadrille_compare quadrille_service quadrille_web CLI11::CLI11
                                        fmt::fmt Boost::headers)
set_target_properties(quadrille PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Building the program builds all that `cmake --install` needs.
add_dependencies(quadrille quadrille_library)
add_custom_command(
  TARGET quadrille POST_BUILD
  COMMAND quadrille manual --to man -o quadrille.1
  COMMAND quadrille manual --to bash -o quadrille.bash
  COMMAND quadrille manual --to zsh -o quadrille.zsh
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
