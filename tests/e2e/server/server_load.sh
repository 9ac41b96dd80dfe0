#!/usr/bin/env bash
# darkroom-bot load.
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/lib.sh"

expect 2 '--server is missing' darkroom-bot load
expect 2 '--rooms must be' darkroom-bot load --server 127.0.0.1 --rooms 0

serve main --max-rooms 6 --password sesame
load=(darkroom-bot load --server "$address" --password sesame)
expect 1 'open files' bash -c 'ulimit -n 200 && exec "$@"' - "${load[@]}" --rooms 500

expect 0 '^rooms=6 failed=0 ' "${load[@]}" --rooms 6 --seconds 2
for figure in 'ticks_per_second=[1-9]' ' deaths=0' waiting_percent= round_trip_ms_median= \
    'player_sent_bytes_per_second=[1-9]' 'player_received_bytes_per_second=[1-9]'; do
    grep -q "$figure" expect.out || fail "the report lacks $figure"
done
[ "$(grep -c ' player_seated ' main.err)" -ge 12 ] || fail "the server saw fewer players"
eventually 30 has_status "$address" '.rooms == 0'

expect 1 'server is full' "${load[@]}" --rooms 7 --seconds 1
eventually 30 has_status "$address" '.rooms == 0'

# Interrupted, it gives its rooms back.
start long "${load[@]}" --rooms 3 --seconds 200
long=$!
eventually 30 grep -q '3 rooms are playing' long.err
kill "$long"
eventually 30 has_status "$address" '.rooms == 0'
