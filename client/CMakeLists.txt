if(DARKROOM_CLIENT)
  darkroom_add_folders()
else()
  # These need no SDL. The bot plays through them, and the fuzzers read with them.
  add_subdirectory(lang)
  add_subdirectory(store)
  add_subdirectory(online)
  add_subdirectory(punch)
endif()
