if(DARKROOM_CLIENT)
  darkroom_add_folders()
elseif(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/online/CMakeLists.txt")
  # The connection needs no SDL, and the bot plays through it.
  add_subdirectory(online)
endif()
