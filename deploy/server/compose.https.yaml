# The same server with its page on https, behind Caddy, which gets the certificate by itself. The
# name must lead to this machine, and TCP ports 80 and 443 be open too:
#   DARKROOM_DOMAIN=play.example.org docker compose -f deploy/server/compose.https.yaml up -d
name: darkroom

services:
  server:
    extends:
      file: compose.yaml
      service: server
    environment:
      - DARKROOM_WEB_URL=https://${DARKROOM_DOMAIN:?set it to the name of this server}/
      - DARKROOM_TRUSTED_PROXY=${DARKROOM_SUBNET:-172.28.41}.200

  caddy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      - DARKROOM_DOMAIN
      - DARKROOM_UPSTREAM=server:${DARKROOM_PORT:-28417}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: ${DARKROOM_SUBNET:-172.28.41}.200
    restart: unless-stopped

# The server knows its proxy by a fixed address.
networks:
  default:
    ipam:
      config:
        - subnet: ${DARKROOM_SUBNET:-172.28.41}.0/24

volumes:
  certificates:
