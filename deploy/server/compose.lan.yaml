# The same server on the host's own network, where it hears the broadcasts of games on the LAN:
#   docker compose -f deploy/server/compose.lan.yaml up -d
name: darkroom

services:
  server:
    extends:
      file: compose.yaml
      service: server
    network_mode: host
    ports: !reset []
    environment:
      - DARKROOM_BIND
      - DARKROOM_WEB_PORT
