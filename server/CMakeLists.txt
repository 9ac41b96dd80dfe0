darkroom_library(match SOURCES match.c USES darkroom::sim)
