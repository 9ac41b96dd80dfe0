#!/usr/bin/env bash
# Bots play routes over real UDP through a bad relay, all side by side. Whatever happens on the
# way, both must end on the tick and checksum that the route gives offline.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

start_server server --bind 127.0.0.1 --port 0

join() {
    DARKROOM_HOME=$name-guest start "$name-guest" darkroom-bot join "$(head -n 1 "$name-host.out")" \
        --route "$level" --stats
    guest=$!
}

outage() {
    kill -USR2 "$relay" && sleep 10 && kill -USR2 "$relay"
}

new_address() {
    kill -USR1 "$relay"
}

stop_and_continue() {
    kill -STOP "$guest" && sleep 7 && kill -CONT "$guest"
}

kill_and_restart() {
    kill -KILL "$guest"
    wait "$guest" 2>/dev/null || true
    join
}

# game LEVEL ROUND_TRIP_MS LOSS [MISHAP], in a shell of its own.
game() (
    level=light-and-shadow/$1 name=$1-$2-$3-${4:-plain} started=()
    trap 'kill "${started[@]}" 2>/dev/null || true' EXIT
    start "$name-relay" test-relay "$port" "$2" "$3"
    relay=$!
    eventually 30 test -s "$name-relay.out"
    DARKROOM_HOME=$name-host start "$name-host" darkroom-bot host --name "$name" \
        --server "127.0.0.1:$(cat "$name-relay.out")" --level "$level" --route "$level" --stats
    host=$!
    eventually 60 test -s "$name-host.out"
    join
    if [ $# = 4 ]; then
        eventually 60 grep -rqs darkroom:// "$name-guest"
        sleep 4
        "$4"
    fi

    wait "$host" || fail "$name: the host did not win"
    wait "$guest" || fail "$name: the guest did not win"
    offline=$(darkroom-level play "$level" "$level")
    for player in host guest; do
        [ "$(tail -n 1 "$name-$player.out")" = "$offline" ] || fail "$name: not $offline"
        grep -q ' mismatches=0 ' "$name-$player.err" || fail "$name: a checksum disagreed"
    done
    if [ $# = 4 ] && [ "$4" != kill_and_restart ]; then
        grep -q 'reconnections=[1-9]' "$name-guest.err" || fail "$name: the mishap went unnoticed"
    fi
    echo "$name: $offline; $(cat "$name-guest.err")"
)

games=()
while read -r -a scenario; do
    game "${scenario[@]}" &
    games+=($!)
done <<'END'
18 50 5
05 150 5
14 150 5
03 150 20
02 300 0
02 300 20
03 50 5 outage
03 50 5 new_address
03 50 5 stop_and_continue
03 50 5 kill_and_restart
END
for id in "${games[@]}"; do wait "$id"; done
