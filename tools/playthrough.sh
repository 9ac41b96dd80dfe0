#!/usr/bin/env bash
# Starts a real server on loopback and has two bots win each level through it, all side by side.
# Each pair must end on the same tick and checksum as the route does offline.
set -euo pipefail
levels=$(cd "$(dirname "$0")/../levels" && pwd)
scratch=$(mktemp -d)
trap 'kill "$server" 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"

# first_match FILE SED_SCRIPT: waits for a running program to print something, and prints it.
first_match() {
    local found deadline=$((SECONDS + 30))
    until found=$(sed -n "$2" "$1" 2>/dev/null) && [ -n "$found" ]; do
        [ "$SECONDS" -le "$deadline" ] || return 1
        sleep 0.1
    done
    echo "$found"
}

play() {
    local level=$1 name=${1/\//-} offline
    DARKROOM_HOME=$name-host timeout 240 darkroom-bot host --server "127.0.0.1:$port" \
        --level "$level" --route "$level" >"$name.host" &
    DARKROOM_HOME=$name-guest timeout 240 darkroom-bot join \
        "$(first_match "$name.host" '/^darkroom:/p')" --route "$level" >"$name.guest" || true
    wait
    offline=$(darkroom-level play "$level" "$level")
    if [ "$(tail -qn 1 "$name.host" "$name.guest")" != "$offline"$'\n'"$offline" ]; then
        echo "$level FAILED: offline it is '$offline'; online: $(tail -qn 1 "$name".* | xargs)"
        return 1
    fi
    printf '%-20s %s\n' "$level" "$offline"
}

darkroom-server --bind 127.0.0.1 --port 0 --log-format text 2>server.log &
server=$!
port=$(first_match server.log '/listening/s/.* port=\([0-9]*\).*/\1/p') || { cat server.log >&2; exit 1; }

echo "Playing every level at its real speed; this takes about a minute." >&2
games=()
for route in "$levels"/*/*.route; do
    route=${route#"$levels"/}
    play "${route%.route}" &
    games+=($!)
done
won=0
for game in "${games[@]}"; do
    if wait "$game"; then won=$((won + 1)); fi
done
echo "$won of ${#games[@]} levels won through the server"
[ "$won" = "${#games[@]}" ]
