# No I/O, so that tests can drive it over a simulated network.
darkroom_library(session
  SOURCES ending.c pace.c prediction.c session.c session_notices.c session_play.c
  USES darkroom::wire)

darkroom_library(connection
  SOURCES connection.c server_choice.c tickets.c
  USES darkroom::session darkroom::net darkroom::store)
