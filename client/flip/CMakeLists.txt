darkroom_library(flip_terminal
  SOURCES terminal.c words.c
  USES darkroom::flip darkroom::lang darkroom::store)

darkroom_library(flip_window
  SOURCES board.c stage.c view.c
  USES darkroom::app darkroom::flip)
