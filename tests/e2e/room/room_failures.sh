#!/usr/bin/env bash
# What cannot work on the command line is said there, and ends the game rather than wait in a dialog.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/e2e/window.sh
. "$repository/tests/e2e/window.sh"
start_display display 640x360

printf 'name: Broken\n#?#\n' >broken.level
expect 1 '^broken.level:2:2: ' darkroom host --bind 127.0.0.1 --level broken.level
expect 1 'not an invite' darkroom join 'see you at eight'
expect 1 'not an invite' darkroom darkroom://127.0.0.1/ABC
expect 2 'IPv4 address' darkroom host --bind here
expect 2 'do not go with --server' darkroom host --server 127.0.0.1 --port 5
expect 2 'needs --server' darkroom host --bind 127.0.0.1 --password sesame

start_server server --bind 127.0.0.1 --port 0 --password sesame
server=$!
expect 1 "UDP port $port: address already in use" darkroom host --bind 127.0.0.1 --port "$port"
expect 1 'wrong password' darkroom host --server "127.0.0.1:$port"
expect 1 'no such room' darkroom join "127.0.0.1:$port" ced-3y3-n9g
expect 1 'wrong server key' darkroom "darkroom://127.0.0.1:$port/CED-3Y3-N9G/$(printf '%032d' 0)"

# Whoever clicked a link has no terminal, and gets to read the dialog.
echo 'a log that the desktop has been writing to' >desktop.log
darkroom "darkroom://127.0.0.1:$port/CED-3Y3-N9G" 2>>desktop.log &
started+=($!)
game=$!
eventually 60 grep -q 'no such room' desktop.log
sleep 1
has_window '^Darkroom$' || fail "the dialog did not stay"
if close_game "$game"; then fail "exit 0 without having joined"; fi

kill -STOP "$server"
expect 1 "no answer from 127.0.0.1.*UDP port $port" darkroom host --server "127.0.0.1:$port"
