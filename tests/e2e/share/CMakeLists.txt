darkroom_script_test(share_commands)
if(DARKROOM_CLIENT)
  darkroom_script_test(share_window)
endif()
