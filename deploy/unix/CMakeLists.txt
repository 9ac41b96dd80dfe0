# The components `game` and `server` become the two Debian packages. The unit is a third, `service`,
# because debhelper places it by itself.

include(GNUInstallDirs)
string(TIMESTAMP date "%Y-%m-%d" UTC) # for the man pages; it honours SOURCE_DATE_EPOCH

function(install_program program section component)
  install(TARGETS ${program} COMPONENT ${component})
  configure_file(man/${program}.${section} . @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}.${section}"
          DESTINATION "${CMAKE_INSTALL_MANDIR}/man${section}" COMPONENT ${component})
endfunction()

foreach(program IN LISTS game_programs)
  install_program(${program} 6 game)
endforeach()
install_program(darkroom-server 6 server)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  install(FILES ../server/darkroom-server.service DESTINATION lib/systemd/system COMPONENT service)
endif()

# Each has a page of its own, so that either package is whole without the other.
install(DIRECTORY "${site}" DESTINATION share/darkroom-server/web COMPONENT server OPTIONAL)

if(DARKROOM_CLIENT)
  install(DIRECTORY "${site}" DESTINATION share/darkroom/web COMPONENT game OPTIONAL)
  install(FILES darkroom.desktop
          DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
  install(FILES "${icon}" RENAME darkroom.svg
          DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT game)
endif()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" TYPE DOC COMPONENT game PATTERN "*.gif" EXCLUDE)
