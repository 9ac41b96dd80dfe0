darkroom_library(play
  SOURCES campaign.c controls.c level_view.c level_watch.c pause.c picker.c session.c
  USES darkroom::app darkroom::load darkroom::match)
