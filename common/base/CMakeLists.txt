darkroom_library(base
  SOURCES diagnostics.c embedded.c language.c random.c text.c version.c
  USES PkgConfig::utf8proc)
include("${PROJECT_SOURCE_DIR}/tools/cmake/Languages.cmake")
darkroom_languages(darkroom_base "${PROJECT_SOURCE_DIR}/client/lang")
set_source_files_properties(version.c PROPERTIES
  COMPILE_DEFINITIONS "DARKROOM_VERSION=\"${PROJECT_VERSION}\"")
