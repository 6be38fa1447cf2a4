# The service as one WebAssembly module. tools/build-web configures this under Emscripten.
set(QUADRILLE_CADICAL_SOURCE "" CACHE PATH "The sources of CaDiCaL")
set(QUADRILLE_EXPAT_SOURCE "" CACHE PATH "The sources of Expat")
find_path(cadical_folder cadical.hpp PATHS ${QUADRILLE_CADICAL_SOURCE}/src NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          NO_CACHE REQUIRED)
find_path(expat_folder xmlparse.c PATHS ${QUADRILLE_EXPAT_SOURCE} PATH_SUFFIXES lib expat/lib NO_DEFAULT_PATH
          NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)

# Libraries of headers serve any processor. Each is linked in by itself, to keep the host's C library out of sight.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/version.hpp fmt/core.h hwy/highway.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(QUADRILLE_${library}_HEADERS ${header} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${QUADRILLE_${library}_HEADERS}/${library} ${headers}/${library} SYMBOLIC)
endforeach()

include_directories(SYSTEM ${headers} ${cadical_folder} ${expat_folder} one_thread)
add_compile_options(-DNDEBUG -msimd128 -fwasm-exceptions)

file(GLOB cadical_sources ${cadical_folder}/*.cpp)
list(FILTER cadical_sources EXCLUDE REGEX "/(cadical|mobical|ccadical|ipasir|signal)\\.cpp$")
add_library(cadical STATIC ${cadical_sources})
target_compile_definitions(cadical PRIVATE NBUILD QUIET NTRACING NUNLOCKED)
target_compile_options(cadical PRIVATE -Os -w)
target_precompile_headers(cadical PRIVATE ${cadical_folder}/internal.hpp)

enable_language(C)
add_library(expat STATIC ${expat_folder}/xmlparse.c ${expat_folder}/xmlrole.c ${expat_folder}/xmltok.c)
file(CONFIGURE OUTPUT expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
#define XML_POOR_ENTROPY 1
]])
target_include_directories(expat PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/expat)
target_compile_options(expat PRIVATE -Oz -w)
set_target_properties(cadical expat PROPERTIES UNITY_BUILD OFF)

# platform.cc stands in for these.
set(left_out "^(base/(threads|pipeline)\\.cc|io/stream/decompress\\.cc|service/shards/)")
# A first visit downloads all of this, so only the searches are compiled for speed, and no wording. The first match
# counts.
set(matches_O2 "^lanes/|^logic/(board/|chains/|[^/]*$)|^variants/search/(kernels|search)|^results/json|^wasm/batch")
set(matches_Os "^(sudoku|logic|solve|generate|results)/|^variants/(search/|model)")
string(APPEND matches_Os "|^cover/(kernels|matrix|search_path|trail_board|dlx/|backtrack/|endgame/|memo/)")
set(matches_Oz ".")

add_executable(quadrille_wasm)
list(REMOVE_ITEM library_modules capi)
# Of the copies of a template, the linker keeps the first, which is thus the fastest.
foreach(level O2 Os Oz)
  foreach(module IN LISTS library_modules ITEMS wasm)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ../${module}/*.cc)
    list(FILTER sources EXCLUDE REGEX ${left_out})
    list(FILTER sources INCLUDE REGEX ${matches_${level}})
    if(NOT level STREQUAL Oz)
      list(FILTER sources EXCLUDE REGEX /wording/)
    endif()
    list(REMOVE_ITEM sources "" ${taken})
    list(APPEND taken ${sources})
    if(NOT sources)
      continue()
    endif()
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/)
    set(target wasm_${module}_${level})
    add_library(${target} OBJECT ${sources})
    quadrille_configure(${target})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY QUADRILLE_VERSION="${PROJECT_VERSION}")
    # The native builds are where warnings are heeded.
    target_compile_options(${target} PRIVATE -${level} -w -include ${CMAKE_CURRENT_SOURCE_DIR}/libcxx_gaps.h)
    target_link_libraries(quadrille_wasm PRIVATE ${target})
  endforeach()
endforeach()
set_source_files_properties(../cover/kernels.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_link_libraries(quadrille_wasm PRIVATE cadical expat)
set_target_properties(quadrille_wasm PROPERTIES OUTPUT_NAME quadrille RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Above -O1 the link runs Binaryen with flags that only one version knows, and conda-forge has another. So it is run
# afterwards. It inlines the small functions of libc++, which saves both bytes and time.
# core.js supplies the compiled module, so the glue needs nothing of Node's and troubles no bundler.
target_link_options(
  quadrille_wasm PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all,--compress-relocations
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(
  TARGET quadrille_wasm POST_BUILD
  COMMAND ${binaryen}/bin/wasm-opt -Os --strip-target-features quadrille.wasm -o quadrille.wasm
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
