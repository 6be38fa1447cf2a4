find_package(nlohmann_json REQUIRED)

quadrille_module(compare USES solve io LINKS nlohmann_json::nlohmann_json)
target_compile_definitions(
  quadrille_compare PRIVATE "QUADRILLE_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} $<CONFIG>\"")

# The datasets of a plain `quadrille compare`, in the order in which they are raced.
set(root ${PROJECT_SOURCE_DIR}/datasets)
set(datasets easy medium hard expert master extreme minimal size6 size12 size16 size25)
list(TRANSFORM datasets REPLACE ".+" "${root}/\\0.txt")
file(GLOB cover_datasets CONFIGURE_DEPENDS ${root}/cover/*.dlx)
quadrille_embed(quadrille_compare bundled_datasets ${root} ${datasets} ${cover_datasets})
