add_executable(darkroom main.c flip_command.c launch.c play_command.c room_commands.c)
target_link_libraries(darkroom PRIVATE darkroom::flip_terminal darkroom::os darkroom::screens)
