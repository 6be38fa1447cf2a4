if(NOT QUADRILLE_BUILD_PROGRAM)
  return()
endif()
find_package(nlohmann_json REQUIRED)

quadrille_tests(cli quadrille_generate quadrille_io nlohmann_json::nlohmann_json)
add_dependencies(cli_tests quadrille)
