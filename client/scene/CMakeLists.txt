darkroom_library(scene
  SOURCES actors.c backdrop.c blocks.c camera.c canvas.c circles.c devices.c figures.c ghosts.c lens.c
          lightmap.c looks.c markers.c mask.c memory.c mine.c particles.c picture.c reveal.c rewinding.c
          rig.c samples.c scene.c shadows.c spans.c sprites.c stage.c stamp.c turning.c view.c
  USES darkroom::art darkroom::sim m)

# Loops with square roots and comparisons vectorise only when nothing waits for errno or a trap.
# Told that all numbers are finite, Emscripten picks the slow kind of minimum and maximum.
set(span_options -O3 -fno-math-errno -fno-trapping-math)
if(NOT EMSCRIPTEN)
  list(APPEND span_options -ffinite-math-only -fno-signed-zeros)
endif()
set_source_files_properties(spans.c PROPERTIES COMPILE_OPTIONS "${span_options}")
# Only the window's thread draws, and watching every pixel would make the game too slow to play.
target_compile_options(darkroom_scene PRIVATE $<$<BOOL:${DARKROOM_SANITIZE_THREADS}>:-fno-sanitize=thread>)
