#!/usr/bin/env bash
# A route with rewinds ends as its remaining keys do, offline and when two bots play it in a room.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

level=light-and-shadow/01
printf '40 R R\n300 R R\n' >plain.route
printf '40 R R\n50 LJ L\nrewind 60\n30 - LJ\nrewind 40\n300 R R\n' >rewound.route
verdict=$(darkroom-level play $level plain.route)
[[ $verdict == won* ]] || fail "the plain route ends with '$verdict'"
expect 0 "^$verdict\$" darkroom-level play $level rewound.route

printf '40 R R\nrewind 41\n' >ahead.route
expect 1 '^ahead.route:2:' darkroom-level play $level ahead.route

start_server server --bind 127.0.0.1 --port 0
start host darkroom-bot host --server "127.0.0.1:$port" --level $level --route rewound.route
host=$!
eventually 30 test -s host.out
expect 0 "^$verdict\$" darkroom-bot join "$(head -n 1 host.out)" --route rewound.route
wait "$host"
[ "$(tail -n 1 host.out)" = "$verdict" ] || fail "the host does not end with '$verdict'"
