darkroom_library(sim
  SOURCES collision.c light.c lurkers.c plates.c snapshot.c spirits.c torches.c world.c
  USES darkroom::level)
