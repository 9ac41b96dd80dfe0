darkroom_library(level SOURCES catalog.c USES darkroom::base)
darkroom_embed(darkroom_level embedded_levels "${PROJECT_SOURCE_DIR}/levels" *.level *.route)
