#!/usr/bin/env bash
# An earlier release reads the invites of today, whatever they have gained.
# shellcheck source=tests/e2e/releases/lib.sh
. "$(dirname "$0")/lib.sh"
need_release

printf '#L.U.l.u#\n' >unlit.level
printf '20 - -\n' >unlit.route
start_server_of new

# Nothing listens at the first address, so the guest must have read the second.
for tail in /reply "/[::1]:$port" "/[::1]:$port/reply"; do
    start host darkroom-bot host --server "127.0.0.1:$port" --level unlit.level --route unlit.route
    eventually 60 test -s host.out
    invite=$(head -n 1 host.out)
    DARKROOM_HOME=guest expect 1 '^dissolved ' "${programs[old]}/darkroom-bot" join \
        "${invite/127.0.0.1:$port/127.0.0.1:9}/127.0.0.1:$port$tail" --route unlit.route
    wait $! || true
done
