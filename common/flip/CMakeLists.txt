darkroom_library(flip SOURCES flip.c USES darkroom::level)
