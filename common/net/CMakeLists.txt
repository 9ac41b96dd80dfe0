darkroom_library(net
  SOURCES filter.c interfaces.c net.c probe.c
  USES darkroom::wire PkgConfig::uv PkgConfig::enet)
