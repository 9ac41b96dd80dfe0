darkroom_library(art SOURCES art.c svg.c USES darkroom::base PkgConfig::sdl PkgConfig::sdl_image)
darkroom_embed(darkroom_art embedded_art "${CMAKE_CURRENT_SOURCE_DIR}" *.svg)
