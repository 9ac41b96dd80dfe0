darkroom_library(net
  SOURCES express.c filter.c interfaces.c lookup.c net.c probe.c
  USES darkroom::os darkroom::wire PkgConfig::uv PkgConfig::enet)
