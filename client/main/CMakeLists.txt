add_executable(darkroom main.c launch.c play_command.c)
target_link_libraries(darkroom PRIVATE darkroom::os darkroom::screens)
