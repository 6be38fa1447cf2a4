add_test(NAME Docs.Links COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/links_test.sh)
add_test(NAME Build.LeastVersions COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/versions_test.sh ${CMAKE_COMMAND})
add_test(NAME Structure.Layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.py)
add_test(NAME Structure.Exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exports_test.sh $<TARGET_FILE:quadrille_library>)
if(NOT QUADRILLE_BUILD_PROGRAM)
  return()
endif()

add_test(NAME Book.Catalogues COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/catalogues_test.py)
add_test(NAME Cluster.GnuParallel COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/parallel_test.sh $<TARGET_FILE:quadrille>)
add_test(NAME Cluster.Slurm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/slurm_test.sh $<TARGET_FILE:quadrille>)
# The manual's examples are sized for an optimised program.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  add_test(NAME Docs.Datasets COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/datasets_test.sh $<TARGET_FILE:quadrille>)
  file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md)
  foreach(page README.md ${pages})
    get_filename_component(name ${page} NAME_WE)
    add_test(NAME Docs.Examples.${name}
             COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/docs_test.py ${page} $<TARGET_FILE:quadrille>
                     $<TARGET_FILE:quadrille_library> ${CMAKE_CXX_COMPILER})
  endforeach()
endif()
