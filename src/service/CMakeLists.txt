find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

quadrille_module(service USES generate pack LINKS nlohmann_json::nlohmann_json ZLIB::ZLIB)
