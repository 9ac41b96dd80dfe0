if(NOT DARKROOM_CLIENT)
  return()
endif()

add_executable(test-speaker speaker.c)
target_link_libraries(test-speaker PRIVATE darkroom::lang darkroom::store)
darkroom_script_test(new_language)
