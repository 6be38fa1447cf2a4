find_package(nlohmann_json REQUIRED)

quadrille_tests(web quadrille_web nlohmann_json::nlohmann_json)
add_dependencies(web_tests quadrille)
