darkroom_library(line SOURCES ending.c line.c server_choice.c server_names.c silence.c USES darkroom::punch)

# No I/O, so that tests can drive it over a simulated network.
darkroom_library(session
  SOURCES pace.c partner.c prediction.c session.c session_notices.c session_play.c session_requests.c
  USES darkroom::line)

darkroom_library(runner SOURCES runner.c tickets.c USES darkroom::session darkroom::store)
