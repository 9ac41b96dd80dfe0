darkroom_library(input
  SOURCES bindings.c input.c keyboard.c
  USES darkroom::store PkgConfig::sdl)
