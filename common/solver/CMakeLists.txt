darkroom_library(solver
  SOURCES
    audit.c expand.c footing.c forecast.c frontier.c glare.c hindsight.c hint.c likeness.c moves.c
    nearby.c overlap.c pieces.c pile.c progress.c reach.c repertoire.c search.c solver.c
    steering.c step.c table.c tidy.c traits.c tree.c
  USES darkroom::match darkroom::sim)
