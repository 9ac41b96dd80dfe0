darkroom_library(sim
  SOURCES collision.c hourglass.c light.c lurkers.c plates.c snapshot.c spirits.c survey.c torches.c world.c
  USES darkroom::level)

# A server spends most of its time here, and the solver nearly all of it.
target_compile_options(darkroom_sim PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
