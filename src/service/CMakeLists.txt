find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)

quadrille_module(service USES generate pack tile LINKS nlohmann_json::nlohmann_json ZLIB::ZLIB)
