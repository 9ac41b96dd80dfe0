darkroom_library(os
  SOURCES arguments.c file.c process.c thread.c
  USES darkroom::base PkgConfig::uv Threads::Threads)
