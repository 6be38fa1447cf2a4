find_package(nlohmann_json REQUIRED)
quadrille_tests(pack quadrille_service nlohmann_json::nlohmann_json)
