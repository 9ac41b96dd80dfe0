add_executable(darkroom-server main.c)
target_link_libraries(darkroom-server PRIVATE darkroom::server darkroom::os)
