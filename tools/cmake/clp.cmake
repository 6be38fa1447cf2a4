# Declares quadrille_clp, which stands for COIN-OR Clp.
#
# Loading Clp's shared libraries, with LAPACK and the Fortran runtime behind them, adds a millisecond to every start. So the
# program is linked with their archives where those are complete. A shared library cannot take them, and
# anything that links one would get Clp twice.
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(CLP REQUIRED clp>=1.17)
find_library(QUADRILLE_CLP_LIBRARY Clp HINTS ${CLP_LIBRARY_DIRS} REQUIRED)
find_library(QUADRILLE_COINUTILS_LIBRARY CoinUtils HINTS ${CLP_LIBRARY_DIRS} REQUIRED)
set(shared_libraries ${QUADRILLE_CLP_LIBRARY} ${QUADRILLE_COINUTILS_LIBRARY})

set(archives "")
foreach(name Clp CoinUtils lapack blas bz2)
  find_library(QUADRILLE_${name}_ARCHIVE lib${name}.a HINTS ${CLP_LIBRARY_DIRS})
  list(APPEND archives ${QUADRILLE_${name}_ARCHIVE})
endforeach()
list(APPEND archives ${ZLIB_LIBRARIES})

if(NOT archives MATCHES NOTFOUND)
  include(CheckCXXSourceCompiles)
  include(CMakePushCheckState)
  cmake_push_check_state(RESET)
  set(CMAKE_REQUIRED_INCLUDES ${CLP_INCLUDE_DIRS})
  set(CMAKE_REQUIRED_LIBRARIES ${archives})
  check_cxx_source_compiles([[
    #include <ClpSimplex.hpp>
    extern "C" void xerbla_() {}
    int main() { return ClpSimplex().dual(); }]] QUADRILLE_CLP_IS_STATIC)
  cmake_pop_check_state()
endif()

add_library(quadrille_clp INTERFACE)
target_include_directories(quadrille_clp SYSTEM INTERFACE ${CLP_INCLUDE_DIRS})
set(takes_archives $<AND:$<BOOL:${QUADRILLE_CLP_IS_STATIC}>,$<STREQUAL:$<TARGET_PROPERTY:NAME>,quadrille>>)
target_link_libraries(quadrille_clp INTERFACE "$<${takes_archives}:${archives}>"
                                              "$<$<NOT:${takes_archives}>:${shared_libraries}>")
