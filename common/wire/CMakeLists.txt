darkroom_library(wire
  SOURCES address.c codec.c handshake.c invite.c link.c notice.c past.c paste.c pulse.c query.c request.c
          scan.c web_address.c
  USES darkroom::flip darkroom::match PkgConfig::msgpack PkgConfig::sodium)
if(WIN32)
  target_link_libraries(darkroom_wire PUBLIC ws2_32) # for inet_ntop
endif()
