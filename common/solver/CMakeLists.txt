darkroom_library(solver
  SOURCES expand.c likeness.c moves.c overlap.c reach.c search.c solver.c table.c tidy.c tree.c
  USES darkroom::match darkroom::sim)
