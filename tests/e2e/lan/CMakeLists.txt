if(NOT DARKROOM_CLIENT OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_executable(test-player player.c)
target_link_libraries(test-player PRIVATE darkroom::hosting darkroom::sockets darkroom::pilot darkroom::load darkroom::os)

add_executable(test-finder finder.c)
target_link_libraries(test-finder PRIVATE darkroom::hosting darkroom::os)

add_executable(test-trickle trickle.c)

darkroom_script_test(lan)
darkroom_script_test(routers)
darkroom_script_test(internet)
darkroom_script_test(who_can_host)
darkroom_script_test(replies)
darkroom_script_test(lan_windows)
