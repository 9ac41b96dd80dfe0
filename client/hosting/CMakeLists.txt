darkroom_library(hosting
  SOURCES discovery.c nat_pmp.c port_mapping.c room_addresses.c upnp.c
  USES darkroom::sockets darkroom::os darkroom::wire PkgConfig::miniupnpc natpmp)
