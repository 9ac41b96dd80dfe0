darkroom_library(app
  SOURCES app.c awards.c loop.c alert.c page.c pictures.c window.c
  USES darkroom::art darkroom::audio darkroom::input darkroom::scene darkroom::store darkroom::ui)
