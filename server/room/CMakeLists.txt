darkroom_library(room
  SOURCES player.c room.c room_attempts.c room_flip.c room_picks.c room_play.c room_requests.c shelf.c
  USES darkroom::wire)
