darkroom_library(live
  SOURCES junk.c live_room.c
  USES darkroom::runner darkroom::server darkroom::sockets darkroom::netsim)
