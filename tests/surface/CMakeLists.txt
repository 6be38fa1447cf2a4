# Linked as a user would link, so that a name which the shared library fails to export is noticed.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(surface_library ${sources})
quadrille_configure(surface_library)
target_compile_options(surface_library PRIVATE -O0)
target_link_libraries(surface_library PRIVATE quadrille::quadrille)
add_test(NAME Surface.Library COMMAND surface_library)

if(QUADRILLE_BUILD_PROGRAM)
  add_test(NAME Surface.CommandLine COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command_line_test.py $<TARGET_FILE:quadrille>)
endif()
