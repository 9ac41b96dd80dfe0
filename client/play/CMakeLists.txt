darkroom_library(play
  SOURCES campaign.c controls.c level_watch.c pause.c picker.c session.c stage.c
  USES darkroom::app darkroom::load darkroom::match)
