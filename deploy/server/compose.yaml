# From a clone to a running server:
#   docker compose -f deploy/server/compose.yaml up -d
# Settings come from the shell's DARKROOM_* variables, or from a file .env beside this one.
name: darkroom

services:
  server:
    image: darkroom-server
    pull_policy: build
    build:
      context: ../..
      dockerfile: deploy/server/Dockerfile
    # DARKROOM_BIND is an address of the machine, which the container does not have.
    ports:
      - ${DARKROOM_BIND:+${DARKROOM_BIND}:}${DARKROOM_PORT:-28417}:${DARKROOM_PORT:-28417}/udp
      - ${DARKROOM_BIND:+${DARKROOM_BIND}:}${DARKROOM_PORT:-28417}:${DARKROOM_PORT:-28417}/tcp
    environment:
      - DARKROOM_PORT
      - DARKROOM_MAX_ROOMS
      - DARKROOM_MAX_PER_ADDRESS
      - DARKROOM_PASSWORD
      - DARKROOM_PUBLIC_ADDRESS
      - DARKROOM_NAME
      - DARKROOM_WEB_URL
      - DARKROOM_TRUSTED_PROXY
      - DARKROOM_METRICS_PORT
      - DARKROOM_DRAIN_SECONDS
      - DARKROOM_LOG_FORMAT
    restart: unless-stopped
    # Only a draining server takes any of this.
    stop_grace_period: 15m
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 512m
    logging:
      driver: local
