darkroom_bench(solve USES darkroom::load darkroom::solver)
darkroom_bench(hint USES darkroom::load darkroom::solver darkroom::test_crowds)

# These read another process's figures as Linux gives them.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  darkroom_bench(solve_beside SOURCES level_tool.c USES darkroom::load darkroom::solver)
  darkroom_bench(audit SOURCES level_tool.c USES darkroom::level)
endif()
