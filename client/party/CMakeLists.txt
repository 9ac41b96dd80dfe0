darkroom_library(party SOURCES party.c USES darkroom::connection darkroom::hosting darkroom::server)
