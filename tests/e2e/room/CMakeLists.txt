if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_script_test(room_failures)
darkroom_script_test(two_windows)
