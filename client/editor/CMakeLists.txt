darkroom_library(editor
  SOURCES draft.c draft_file.c easel.c grid.c leaps.c notes.c palette.c preview.c proof.c viewport.c
  USES darkroom::design darkroom::load darkroom::solver m)
