#!/usr/bin/env bash
# Two players at two real windows win level 1 with real key presses: through a dedicated server,
# and in a room that one of them hosts.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/e2e/window.sh
. "$repository/tests/e2e/window.sh"

declare -A displays
for player in host guest; do
    start_display "$player-display" 640x360
    displays[$player]=$DISPLAY
done

# at PLAYER COMMAND...: runs it on that player's machine.
at() {
    local player=$1
    shift
    DISPLAY=${displays[$player]} DARKROOM_HOME=$scratch/$player "$@"
}

open_room() {
    rm -rf host guest
    at host start host darkroom host --level light-and-shadow/01 "$@"
    host=$!
    eventually 60 grep -q '^darkroom://' host.out
    invite=$(head -n 1 host.out)
}

# Each uses the keys that would be the other's on one screen, since online either set will do.
win_level_one() {
    at host focus_window '^Parting Ways'
    at guest focus_window '^Parting Ways'
    at host xdotool keydown d
    at guest xdotool keydown Right
    for player in host guest; do
        eventually 120 grep -q '^won tick=' "$player.out"
        at "$player" xdotool keyup d keyup Right
    done
    [ "$(grep -m 1 ^won host.out)" = "$(grep -m 1 ^won guest.out)" ] || fail "two verdicts"
    eventually 60 at guest enter_until has_window '^Borrowed Light'
    for player in host guest; do
        at "$player" focus_window '^Borrowed Light'
        grep -q light-and-shadow/01 "$player/progress.txt" || fail "the $player's win is not saved"
    done
}

start_server server --bind 127.0.0.1 --port 0 --password sesame
open_room --server "127.0.0.1:$port" --password sesame
at guest start guest darkroom join "Come and play! $invite"
guest=$!
at guest focus_window '^Parting Ways'

# A guest who is killed gets the held seat back, with nobody's consent, by the saved ticket.
kill -KILL "$guest"
wait "$guest" || true
at guest start guest darkroom "$invite"
guest=$!
win_level_one

# Quitting says goodbye, so no seat is held and no ticket kept.
close_game "$guest" || fail "the guest's game ended badly"
at host focus_window '^Darkroom$'
if grep -rq darkroom:// guest; then fail "the guest kept a ticket"; fi
close_game "$host" || fail "the host's game ended badly"
eventually 30 grep -q room_closed server.err

open_room --bind 127.0.0.1 --port 0
grep -q 'This computer only' host.err || fail "no word of who can join"
at guest start guest darkroom join "$invite"
guest=$!
win_level_one
close_game "$host" || fail "the host's game ended badly"
if wait "$guest"; then fail "exit 0 after the host left"; fi
grep -q 'the host left' guest.err || fail "the guest was not told why"
