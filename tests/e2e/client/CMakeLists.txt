if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_script_test(command_line)
darkroom_script_test(same_screen)
