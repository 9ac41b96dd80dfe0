darkroom_library(route SOURCES route.c USES darkroom::level)
