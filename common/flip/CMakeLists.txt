darkroom_library(flip SOURCES corridor.c flip.c USES darkroom::level)
