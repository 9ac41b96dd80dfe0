darkroom_library(store
  SOURCES document.c medals.c own_levels.c progress.c runs.c saved_file.c settings.c
          store.c tickets.c
  USES darkroom::level darkroom::match darkroom::os PkgConfig::sodium)
