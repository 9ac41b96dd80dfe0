darkroom_library(play
  SOURCES campaign.c guide.c level_watch.c local_source.c online_source.c own_cards.c
          race.c replay_source.c source.c
  USES darkroom::design darkroom::load darkroom::runner darkroom::solver darkroom::store)
