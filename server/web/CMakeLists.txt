darkroom_library(site SOURCES site.c USES darkroom::net darkroom::os PkgConfig::uv)
