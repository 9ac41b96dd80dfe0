# These read another process's figures from /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

darkroom_library(bench_child SOURCES child.c USES darkroom::wire)
darkroom_bench(server_idle USES darkroom::bench_child darkroom::swarm)
darkroom_bench(server_load USES darkroom::bench_child darkroom::swarm)
darkroom_bench(server_lines USES darkroom::bench_child darkroom::swarm)
