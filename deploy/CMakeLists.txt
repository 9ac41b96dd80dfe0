# What `cmake --install` installs.

set(icon "${PROJECT_SOURCE_DIR}/client/art/icon.svg")
set(site "${PROJECT_SOURCE_DIR}/build/web/site/") # if `./run web` has made it
set(game_programs darkroom-level darkroom-bot)
if(DARKROOM_CLIENT)
  list(APPEND game_programs darkroom)
endif()

if(WIN32)
  add_subdirectory(windows)
else()
  add_subdirectory(unix)
endif()
