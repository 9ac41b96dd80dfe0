darkroom_library(store
  SOURCES document.c own_levels.c progress.c saved_file.c settings.c store.c tickets.c
  USES darkroom::level darkroom::os)
