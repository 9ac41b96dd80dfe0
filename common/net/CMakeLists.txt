# Needs nothing of the system, so it is also a browser's.
darkroom_library(net
  SOURCES lookup.c network.c outbox.c probe.c transport.c
  USES darkroom::wire)

darkroom_library(net_memory SOURCES fabric.c memory.c USES darkroom::net)

if(NOT EMSCRIPTEN)
  darkroom_library(sockets
    SOURCES filter.c host.c http.c http_fields.c interfaces.c listener.c system.c udp.c
            udp_window.c web_engine.c websocket.c
    USES darkroom::net darkroom::os PkgConfig::uv PkgConfig::enet PkgConfig::websockets)
endif()
