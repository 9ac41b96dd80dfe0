#!/usr/bin/env bash
# Run by debian.sh in the fresh root: one player hosts on the server, and one opens the link.
# shellcheck source=deploy/checks/players.sh
source "$(dirname "$0")/players.sh"

start_server server --bind 127.0.0.1

start_display left
left=$DISPLAY
start host darkroom host --server 127.0.0.1 --level "$level"
invite=$(invite_from host)
serves_page "$invite"

start_display right
DARKROOM_HOME=$scratch/guest start guest xdg-open "$invite"
eventually 120 walks_to_win host "$left" "$DISPLAY"
same_verdict host guest
expect 0 '"players": ?2' darkroom-server status 127.0.0.1

DARKROOM_HOME=$scratch/alone start alone darkroom host --bind 127.0.0.1 --port 30123
serves_page "$(invite_from alone)"
