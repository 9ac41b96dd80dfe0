darkroom_library(ui
  SOURCES events.c font.c font_file.c icons.c label.c paint.c scroll.c text_field.c ui.c widgets.c
  USES darkroom::art darkroom::input darkroom::lang PkgConfig::sdl PkgConfig::sdl_ttf m)
