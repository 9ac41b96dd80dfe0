if(DARKROOM_CLIENT)
  darkroom_script_test(man_pages)
endif()
