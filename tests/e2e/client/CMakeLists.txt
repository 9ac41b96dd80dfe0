if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_script_test(command_line)
darkroom_script_test(same_screen)
darkroom_script_test(library_versions)

add_executable(test-typist typist.c)
target_link_libraries(test-typist PRIVATE darkroom::app)
darkroom_script_test(desktop)
