darkroom_library(load SOURCES load.c USES darkroom::match darkroom::os darkroom::share)
