#!/usr/bin/env bash
# Every way in which a bot's game does not end in a win has its own words and a non-zero exit.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

level=light-and-shadow/01
start_server server --bind 127.0.0.1 --port 0
server=$!

# host NAME LEVEL ROUTE: sets `invite` and `host`.
host() {
    start "$1" darkroom-bot host --server "127.0.0.1:$port" --level "$2" --route "$3"
    host=$!
    eventually 30 test -s "$1.out"
    invite=$(head -n 1 "$1.out")
}

# Both bots end with the same line as the route does offline.
expect_as_offline() {
    local offline
    offline=$(darkroom-level play "$2" "$3") || true
    host "$@"
    expect 1 "^$offline\$" darkroom-bot join "$invite" --route "$3"
    wait "$host" && fail "the host exits with 0 after '$offline'"
    [ "$(tail -n 1 "$1.out")" = "$offline" ] || fail "the host does not end with '$offline'"
}

expect 2 'missing' darkroom-bot host --level $level --route $level
expect 1 'not an invite' darkroom-bot join 'hello' --route $level
printf '#L?U.lu#\n' >bad.level
expect 1 '^bad.level:1:3: ' darkroom-bot host --server "127.0.0.1:$port" --level bad.level --route $level

printf '#L.U.l.u#\n' >unlit.level
printf '20 - -\n' >short.route
expect_as_offline death unlit.level short.route
expect_as_offline short $level short.route

host waiting $level $level
expect 1 'no such room' darkroom-bot join "127.0.0.1:$port AAA-AAA-AAA" --route $level
expect 1 'wrong server key' darkroom-bot join "${invite%/*}/$(printf '%032d' 0)" --route $level

kill "$server"
wait "$host" && fail "the host exits with 0 when its server stops"
grep -q 'shutting down' waiting.err || fail "the host was not told"
wait "$server"
expect 1 "no answer.*UDP port $port" darkroom-bot join "$invite" --route $level
