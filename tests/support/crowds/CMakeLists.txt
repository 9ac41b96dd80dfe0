darkroom_library(test_crowds SOURCES crowds.c USES darkroom::sim)
