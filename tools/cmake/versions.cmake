# Least versions of the libraries whose packages do not state one. Each function stops CMake if its library is too old.

function(quadrille_require_highway include_dir)
  set(least 1.0.3)
  # Releases differ in which of the two headers holds the version.
  file(GLOB headers ${include_dir}/hwy/highway.h ${include_dir}/hwy/base.h)
  foreach(header IN LISTS headers)
    file(READ ${header} text)
    if(text MATCHES "#define HWY_MAJOR ([0-9]+)\n#define HWY_MINOR ([0-9]+)\n#define HWY_PATCH ([0-9]+)")
      set(found ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3})
    endif()
  endforeach()
  if(DEFINED found AND found VERSION_LESS least)
    message(FATAL_ERROR "Highway ${least} or later is needed, but ${include_dir} has ${found}. "
                        "Install a newer one and pass its prefix as CMAKE_PREFIX_PATH, in a fresh build folder.")
  endif()
endfunction()

# CaDiCaL's header holds no version, so this looks for the newest call that the SAT strategy makes.
function(quadrille_require_cadical include_dir)
  file(STRINGS ${include_dir}/cadical.hpp calls REGEX "connect_learner")
  if(NOT calls)
    message(FATAL_ERROR "CaDiCaL in ${include_dir} is too old: it lacks connect_learner. "
                        "Install 1.5.3 or later and pass its prefix as CMAKE_PREFIX_PATH, in a fresh build folder.")
  endif()
endfunction()
