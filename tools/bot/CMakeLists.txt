darkroom_library(pilot SOURCES follower.c pilot.c USES darkroom::runner)
darkroom_library(swarm SOURCES pair.c swarm.c USES darkroom::pilot darkroom::sockets)

add_executable(darkroom-bot load.c main.c play.c)
target_link_libraries(darkroom-bot PRIVATE darkroom::swarm darkroom::load darkroom::os)
