quadrille_module(cover USES base LINKS TBB::tbb)

# Highway is used as headers only: its library would add milliseconds to every start.
find_path(QUADRILLE_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
quadrille_require_highway(${QUADRILLE_HIGHWAY_INCLUDE_DIR})
target_include_directories(quadrille_cover SYSTEM PRIVATE ${QUADRILLE_HIGHWAY_INCLUDE_DIR})
# It includes itself, once for each instruction set.
set_source_files_properties(kernels.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# With UBSan's checks on pointers inside, optimising it takes minutes. ASan still watches its memory.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,]*undefined")
  set_source_files_properties(kernels.cc PROPERTIES COMPILE_OPTIONS -fno-sanitize=null,alignment,pointer-overflow,object-size)
endif()
