darkroom_library(base
  SOURCES diagnostics.c embedded.c random.c text.c version.c
  USES PkgConfig::utf8proc)
set_source_files_properties(version.c PROPERTIES
  COMPILE_DEFINITIONS "DARKROOM_VERSION=\"${PROJECT_VERSION}\"")
