find_package(nlohmann_json REQUIRED)

quadrille_module(pack USES generate io LINKS nlohmann_json::nlohmann_json)
