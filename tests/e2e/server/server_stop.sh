#!/usr/bin/env bash
# Signals: players are told, and a draining server finishes its games and takes none.
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/lib.sh"

for signal in TERM INT HUP; do
    serve "$signal"
    route=idle.route start_pair "$signal" "$address"
    kill "-$signal" "$server"
    wait "$server" || fail "SIG$signal made it exit with $?"
    expect_told "$signal" 'shutting down'
done

# Under nohup a hang-up does nothing, and nor do the signals that log rotators send.
start steadfast nohup darkroom-server --bind 127.0.0.1 --port 0
await_listening steadfast
for signal in HUP USR1 USR2; do kill "-$signal" $!; done
expect 0 '"draining":false' darkroom-server status "127.0.0.1:$port"

# Short of descriptors it says so, however many it got.
for limit in {6..10}; do
    expect 1 'too many open files' bash -c "ulimit -n $limit && exec darkroom-server \
        --bind 127.0.0.1 --port 0"
done

# One game is under way, and another room still waits for its guest.
serve patient --drain-seconds 120
start_pair early "$address"
start_host late-host "$address"
kill "$server"
eventually 30 has_status "$address" .draining
expect_refusal 'shutting down' "$address"
start_guest late-guest
patient=$server

serve hasty --drain-seconds 1
route=idle.route start_pair slow "$address"
kill "$server"
wait "$server" || fail "the end of the drain made it exit with $?"
grep -q 'stopping reason=drain_time_over rooms=1' hasty.err || fail "it stopped for another reason"
expect_told slow 'shutting down'

serve twice --drain-seconds 120
route=idle.route start_pair cut "$address"
kill "$server"
eventually 30 grep -q ' draining ' twice.err
kill "$server"
wait "$server" || fail "a second signal made it exit with $?"
expect_told cut 'shutting down'

expect_win early
expect_win late
eventually 60 grep -q 'stopping reason=drained rooms=0' patient.err
wait "$patient" || fail "draining made it exit with $?"
