darkroom_library(netsim SOURCES netsim.c scenes.c USES darkroom::hub darkroom::session darkroom::match)
