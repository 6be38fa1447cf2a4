find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

quadrille_module(web USES service book LINKS nlohmann_json::nlohmann_json Threads::Threads)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
quadrille_embed(quadrille_web page_files ${CMAKE_CURRENT_SOURCE_DIR}/page ${page_files})
