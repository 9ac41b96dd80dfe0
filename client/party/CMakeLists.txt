darkroom_library(party
  SOURCES discovery.c entrance.c party.c port_mapping.c
  USES darkroom::connection darkroom::server PkgConfig::miniupnpc)
