if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_script_test(flip_terminal)
darkroom_script_test(flip_window)
