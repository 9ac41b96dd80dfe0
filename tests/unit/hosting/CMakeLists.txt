if(DARKROOM_CLIENT)
  darkroom_test(upnp USES darkroom::hosting)
endif()
