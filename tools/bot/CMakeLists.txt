darkroom_library(pilot SOURCES pilot.c USES darkroom::session darkroom::match)
darkroom_library(swarm SOURCES pair.c swarm.c USES darkroom::pilot darkroom::connection darkroom::sockets)

add_executable(darkroom-bot load.c main.c play.c)
target_link_libraries(darkroom-bot PRIVATE darkroom::swarm darkroom::load darkroom::os)
