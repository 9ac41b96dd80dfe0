darkroom_library(solver
  SOURCES likeness.c moves.c overlap.c reach.c search.c solver.c table.c tidy.c tree.c
  USES darkroom::route darkroom::sim)
