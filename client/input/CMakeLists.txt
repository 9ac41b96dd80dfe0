darkroom_library(input SOURCES input.c USES darkroom::store PkgConfig::sdl)
