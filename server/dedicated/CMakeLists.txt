add_executable(darkroom-server
  printout.c journal.c main.c metrics.c record.c service.c settings.c spool.c status.c)
target_link_libraries(darkroom-server PRIVATE darkroom::server darkroom::sockets darkroom::os)
