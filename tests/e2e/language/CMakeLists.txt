if(NOT DARKROOM_CLIENT)
  return()
endif()

add_executable(speaker speaker.c)
target_link_libraries(speaker PRIVATE darkroom::lang darkroom::store)
darkroom_script_test(new_language)
