# The folder that a browser loads the game from.

find_program(HB_SUBSET hb-subset REQUIRED)
find_file(FONT wqy-microhei.ttc PATHS /usr/share/fonts/truetype/wqy NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(page "${PROJECT_SOURCE_DIR}/client/platform/page")
file(GLOB sources CONFIGURE_DEPENDS "${page}/*")
file(GLOB_RECURSE texts CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/client/lang/*.txt" "${PROJECT_SOURCE_DIR}/levels/*.level")

# The game's own words, Latin letters and common signs. The browser's fonts have the rest.
add_custom_command(
  OUTPUT font.ttf
  COMMAND "${CMAKE_COMMAND}" -E cat ${texts} > words.txt
  COMMAND "${HB_SUBSET}" "${FONT}" --text-file=words.txt --unicodes+=20-17f,2010-2026,2190-2193
          --output-file=font.ttf
  DEPENDS ${texts}
  VERBATIM)

add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/site/index.html"
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DSITE=${PROJECT_BINARY_DIR}/site"
          "-DPROGRAMS=$<TARGET_FILE_DIR:darkroom>" "-DPROJECT_DESCRIPTION=${PROJECT_DESCRIPTION}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/Site.cmake"
  DEPENDS darkroom font.ttf Site.cmake ${sources} ${texts}
  VERBATIM)
add_custom_target(site ALL DEPENDS "${PROJECT_BINARY_DIR}/site/index.html")
