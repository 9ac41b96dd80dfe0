darkroom_library(store
  SOURCES bundle.c document.c medals.c own_files.c own_levels.c progress.c runs.c saved_file.c
          settings.c store.c tickets.c
  USES darkroom::load PkgConfig::sodium)
