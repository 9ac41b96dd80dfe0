darkroom_library(share
  SOURCES level_code.c parcel.c
  USES darkroom::match darkroom::wire PkgConfig::zlib)
