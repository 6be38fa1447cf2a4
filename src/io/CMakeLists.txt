find_package(EXPAT REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

quadrille_module(io USES sudoku logic LINKS EXPAT::EXPAT nlohmann_json::nlohmann_json ZLIB::ZLIB zstd::libzstd_shared)
