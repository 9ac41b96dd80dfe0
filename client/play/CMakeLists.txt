darkroom_library(play
  SOURCES campaign.c controls.c level_view.c level_watch.c local_match.c pause.c picker.c
  USES darkroom::app darkroom::load darkroom::match)
