darkroom_library(level
  SOURCES build.c catalog.c glyphs.c lines.c manuscript.c parse.c pasted.c rows.c sheet.c spreadsheet.c
  USES darkroom::base)
darkroom_embed(darkroom_level embedded_levels "${PROJECT_SOURCE_DIR}/levels" *.level *.route)
