if(DARKROOM_CLIENT)
  darkroom_add_folders()
else()
  # Saved data and the connection need no SDL, and the bot plays through them.
  add_subdirectory(store)
  add_subdirectory(online)
  add_subdirectory(punch)
endif()
