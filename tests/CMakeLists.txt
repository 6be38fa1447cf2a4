find_package(GTest REQUIRED)
find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cc)
add_library(quadrille_test_support STATIC ${support_sources})
quadrille_configure(quadrille_test_support)
target_include_directories(quadrille_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(quadrille_test_support PUBLIC quadrille_variants GTest::gtest_main GTest::gmock Boost::headers fmt::fmt)
set_source_files_properties(
  support/paths.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
  "QUADRILLE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";QUADRILLE_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Declares the program NAME_tests from the sources in the current folder. The other arguments are its libraries.
function(quadrille_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cc)
  add_executable(${name}_tests ${sources})
  quadrille_configure(${name}_tests)
  # The code under test is optimised; doing the same to the tests would only slow the build.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_link_libraries(${name}_tests PRIVATE quadrille_test_support ${ARGN})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  get_filename_component(folder ${folder} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
