darkroom_library(match
  SOURCES history.c match.c rewind.c route.c script.c sequel.c
  USES darkroom::sim)
