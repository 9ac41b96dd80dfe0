darkroom_library(flip_terminal
  SOURCES terminal.c words.c
  USES darkroom::flip darkroom::lang darkroom::store)

darkroom_library(flip_window
  SOURCES board.c screen.c stage.c view.c
  USES darkroom::app darkroom::flip PkgConfig::sdl_image)
darkroom_embed(darkroom_flip_window embedded_flip_art "${CMAKE_CURRENT_SOURCE_DIR}" *.svg)
