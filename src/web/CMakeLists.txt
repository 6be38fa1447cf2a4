find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

quadrille_module(web USES service book LINKS nlohmann_json::nlohmann_json Threads::Threads)
# The search happens in other modules, and Beast takes twice as long to compile at the highest level.
target_compile_options(quadrille_web PRIVATE $<$<CONFIG:Release>:-O1>)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
quadrille_embed(quadrille_web page_files ${CMAKE_CURRENT_SOURCE_DIR}/page ${page_files})
