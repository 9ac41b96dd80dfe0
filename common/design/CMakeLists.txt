darkroom_library(design SOURCES design.c USES darkroom::sim)
