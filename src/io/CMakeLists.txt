find_package(EXPAT REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
# Not every distribution ships zstd's CMake config.
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd>=1.4)

quadrille_module(io USES variants
                 LINKS ${CMAKE_DL_LIBS} EXPAT::EXPAT nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd)
