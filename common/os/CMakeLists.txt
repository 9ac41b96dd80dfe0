darkroom_library(os SOURCES arguments.c file.c process.c USES darkroom::base PkgConfig::uv)
