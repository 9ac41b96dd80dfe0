# What makes the programs Windows programs, and the folder that goes into the zip.

enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(pictures "")
foreach(size 16 24 32 48 64 256)
  list(APPEND pictures icon-${size}.png)
  add_custom_command(
    OUTPUT icon-${size}.png
    COMMAND "${RSVG_CONVERT}" --width ${size} --height ${size} --output icon-${size}.png "${icon}"
    DEPENDS "${icon}"
    VERBATIM)
endforeach()
add_custom_command(
  OUTPUT darkroom.ico
  COMMAND "${ICOTOOL}" --create --output darkroom.ico ${pictures}
  DEPENDS ${pictures}
  VERBATIM)

configure_file(darkroom.manifest . COPYONLY)
configure_file(darkroom.rc.in darkroom.rc @ONLY)
add_library(darkroom_windows OBJECT darkroom.rc whole_printf.c)
target_include_directories(darkroom_windows PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set(inputs darkroom.ico darkroom.manifest)
list(TRANSFORM inputs PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
set_source_files_properties(darkroom.rc PROPERTIES OBJECT_DEPENDS "${inputs}")

set(programs ${game_programs} darkroom-server)
if(DARKROOM_CLIENT)
  set_target_properties(darkroom PROPERTIES WIN32_EXECUTABLE ON)
  add_executable(darkroom-console console.c)
  set_target_properties(darkroom-console PROPERTIES OUTPUT_NAME darkroom SUFFIX .com)
  install(TARGETS darkroom-console DESTINATION .)
endif()
foreach(program IN LISTS programs)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:darkroom_windows>)
  add_dependencies(${program} darkroom_windows)
  target_link_options(${program} PRIVATE LINKER:--wrap=__mingw_vfprintf)
  # Every thread gets the 8 MiB of stack that it has on Linux.
  target_link_options(${program} PRIVATE -static LINKER:--stack,8388608)
endforeach()
install(TARGETS ${programs} DESTINATION .)
install(DIRECTORY "${site}" DESTINATION web OPTIONAL)

foreach(text README.txt register-links.cmd unregister-links.cmd)
  file(READ ${text} content)
  file(GENERATE OUTPUT ${text} CONTENT "${content}" NEWLINE_STYLE CRLF)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${text}" DESTINATION .)
endforeach()
