darkroom_library(net
  SOURCES express.c filter.c host.c interfaces.c lookup.c net.c probe.c
  USES darkroom::os darkroom::wire PkgConfig::uv PkgConfig::enet)
