find_package(nlohmann_json REQUIRED)

quadrille_module(pack USES results LINKS nlohmann_json::nlohmann_json)
