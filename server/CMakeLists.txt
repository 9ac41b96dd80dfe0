# No I/O, so that tests can drive it over a simulated network.
darkroom_library(server_room
  SOURCES player.c room.c room_play.c room_requests.c shelf.c
  USES darkroom::wire)

darkroom_library(server SOURCES server.c USES darkroom::hub darkroom::net darkroom::site)

darkroom_add_folders()
