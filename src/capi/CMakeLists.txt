quadrille_module(capi USES service)

# libquadrille.so: the C and C++ interfaces, and every module behind them.
add_library(quadrille_library SHARED)
add_library(quadrille::quadrille ALIAS quadrille_library)
foreach(module IN LISTS library_modules)
  target_sources(quadrille_library PRIVATE $<TARGET_OBJECTS:quadrille_${module}>)
endforeach()
quadrille_configure(quadrille_library)
target_include_directories(quadrille_library INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(quadrille_library PRIVATE quadrille_capi)
target_link_options(quadrille_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(
  quadrille_library
  PROPERTIES OUTPUT_NAME quadrille
             EXPORT_NAME quadrille
             LINKER_LANGUAGE CXX
             VERSION ${PROJECT_VERSION}
             SOVERSION ${PROJECT_VERSION_MAJOR}
             LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
