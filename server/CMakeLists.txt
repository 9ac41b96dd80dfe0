# No I/O, so that tests can drive it over a simulated network.
darkroom_library(hub
  SOURCES admission.c hub.c player.c room.c room_play.c room_requests.c shelf.c visitors.c
  USES darkroom::wire)

darkroom_library(server SOURCES server.c USES darkroom::hub darkroom::net)

add_subdirectory(dedicated)
