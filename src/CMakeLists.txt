find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)

foreach(module base cover lanes sudoku logic solve generate io capi)
  add_subdirectory(${module})
endforeach()

if(QUADRILLE_BUILD_PROGRAM)
  foreach(module pack book compare web cli)
    add_subdirectory(${module})
  endforeach()
  # Under a sanitizer, optimising these takes longer than running their tests unoptimised.
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
    foreach(target quadrille_pack quadrille_book quadrille_compare quadrille_web quadrille)
      target_compile_options(${target} PRIVATE -O0)
    endforeach()
  endif()
endif()
