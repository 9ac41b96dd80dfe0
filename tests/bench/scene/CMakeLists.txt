if(NOT DARKROOM_CLIENT)
  return()
endif()

# The same light map and loops once more, under other names and with the vectoriser off.
set(scene "${PROJECT_SOURCE_DIR}/client/scene")
file(STRINGS "${scene}/spans.h" spans REGEX "^void span_")
file(STRINGS "${scene}/lightmap.h" names REGEX "^[A-Za-z].*lightmap_[a-z_]+\\(")
list(APPEND names ${spans})
list(TRANSFORM names REPLACE "^.*[ *]((span|lightmap)_[a-z_]+)\\(.*" "\\1=scalar_\\1")
darkroom_library(scalar_lightmap SOURCES "${scene}/lightmap.c" "${scene}/spans.c" USES darkroom::scene)
target_compile_definitions(darkroom_scalar_lightmap PRIVATE ${names})
get_source_file_property(options "${scene}/spans.c" TARGET_DIRECTORY darkroom_scene COMPILE_OPTIONS)
set_source_files_properties("${scene}/spans.c" PROPERTIES
  COMPILE_OPTIONS "${options};-fno-tree-vectorize;-fno-tree-slp-vectorize")

darkroom_bench(lightmap USES darkroom::scalar_lightmap darkroom::load)
darkroom_bench(circles USES darkroom::scene)
