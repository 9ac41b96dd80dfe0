darkroom_library(screens
  SOURCES ending.c levels.c same_screen.c settings.c bindings_table.c win_card.c
  USES darkroom::play)

# Apart, since it leads to the rooms, which use the screens above.
darkroom_library(title
  SOURCES title.c
  USES darkroom::flip_window darkroom::room darkroom::screens)
