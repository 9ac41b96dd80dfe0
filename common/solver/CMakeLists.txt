darkroom_library(solver
  SOURCES
    audit.c deduction.c expand.c footing.c forecast.c frontier.c hindsight.c hint.c likeness.c
    moves.c nearby.c overlap.c perch.c pieces.c pile.c progress.c reach.c repertoire.c search.c
    shelter.c sight.c solver.c spread.c steering.c step.c table.c tidy.c traits.c tree.c
  USES darkroom::match darkroom::sim)
