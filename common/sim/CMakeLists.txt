darkroom_library(sim
  SOURCES collision.c hourglass.c light.c lurkers.c plates.c snapshot.c spirits.c torches.c world.c
  USES darkroom::level)
