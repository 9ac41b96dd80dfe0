add_executable(darkroom-level
  audit.c check.c document.c hint.c lightmap.c main.c measure.c play.c share.c solve.c watch.c)
target_link_libraries(darkroom-level PRIVATE
  darkroom::design darkroom::flip darkroom::load darkroom::solver)
