darkroom_library(load SOURCES load.c USES darkroom::route darkroom::os)
