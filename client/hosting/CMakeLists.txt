darkroom_library(hosting
  SOURCES discovery.c port_mapping.c room_addresses.c
  USES darkroom::net darkroom::os darkroom::wire PkgConfig::miniupnpc)
