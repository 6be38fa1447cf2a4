find_package(nlohmann_json REQUIRED)

quadrille_module(base LINKS nlohmann_json::nlohmann_json TBB::tbb)
target_compile_definitions(quadrille_base PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")
