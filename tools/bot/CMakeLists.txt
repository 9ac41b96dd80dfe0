darkroom_library(pilot SOURCES pilot.c USES darkroom::session darkroom::route)

add_executable(darkroom-bot main.c play.c)
target_link_libraries(darkroom-bot PRIVATE darkroom::pilot darkroom::connection darkroom::load darkroom::os)
