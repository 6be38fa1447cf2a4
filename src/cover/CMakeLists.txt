find_package(nlohmann_json REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
quadrille_require_cadical(${CADICAL_INCLUDE_DIR})
find_library(CADICAL_LIBRARY cadical REQUIRED)

quadrille_module(cover USES base LINKS TBB::tbb nlohmann_json::nlohmann_json ${CADICAL_LIBRARY})
target_include_directories(quadrille_cover SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})

if(QUADRILLE_USE_CLP)
  include(${PROJECT_SOURCE_DIR}/tools/cmake/clp.cmake)
  target_link_libraries(quadrille_cover PRIVATE quadrille_clp)
  set_source_files_properties(cost/linear_program.cc PROPERTIES COMPILE_DEFINITIONS QUADRILLE_HAS_CLP)
endif()
# Clp's headers define many macros and global names.
set_source_files_properties(cost/linear_program.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Optimising JSON takes long to compile, and a checkpoint is small.
set_source_files_properties(checkpoint.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)

# Highway is used as headers only: its library would add milliseconds to every start.
find_path(QUADRILLE_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
quadrille_require_highway(${QUADRILLE_HIGHWAY_INCLUDE_DIR})
target_include_directories(quadrille_cover SYSTEM PRIVATE ${QUADRILLE_HIGHWAY_INCLUDE_DIR})
# It includes itself, once for each instruction set.
set_source_files_properties(kernels.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# With UBSan's checks on pointers inside, optimising it takes minutes. ASan still watches its memory.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,-]*undefined")
  set_source_files_properties(kernels.cc PROPERTIES COMPILE_OPTIONS -fno-sanitize=null,alignment,pointer-overflow,object-size)
endif()
