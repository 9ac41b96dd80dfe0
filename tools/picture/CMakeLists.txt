if(NOT DARKROOM_CLIENT)
  return()
endif()

# For those who work on the game, so it stays out of bin/ and is not installed.
add_executable(darkroom-picture main.c)
target_link_libraries(darkroom-picture PRIVATE darkroom::scene darkroom::load darkroom::os)
set_target_properties(darkroom-picture PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
