# No I/O, so that tests can drive it over a simulated network.
darkroom_library(hub SOURCES admission.c hub.c visitors.c USES darkroom::room)
