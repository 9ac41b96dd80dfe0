if(NOT DARKROOM_HOSTING)
  darkroom_library(hosting SOURCES absent.c USES darkroom::punch)
  return()
endif()

darkroom_library(hosting
  SOURCES discovery.c hosting.c nat_pmp.c port_mapping.c room_addresses.c typed_replies.c upnp.c
  USES darkroom::os darkroom::punch darkroom::server darkroom::sockets PkgConfig::miniupnpc natpmp)

# Compiled here too, so that it is always checked.
add_library(darkroom_hosting_absent OBJECT absent.c)
target_link_libraries(darkroom_hosting_absent PRIVATE darkroom::punch)
