#!/usr/bin/env bash
# Ten minutes of rooms that come, go and drop, after which the server's memory must be flat.
# usage: soak.sh [ROOMS], with darkroom-server and darkroom-bot in build/bin or on the PATH
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../../e2e/lib.sh"
PATH=$PATH:$repository/build/bin
rooms=${1:-40}

# The seats of those who vanish are held for five minutes, so memory rightly grows until then.
settled_minute=6
last_minute=10
allowed_percent=5

start server darkroom-server --bind 127.0.0.1 --port 0 --max-rooms 2000
server=$!
eventually 10 grep -q ' listening ' server.err
address=127.0.0.1:$(sed -n 's/.* listening port=\([0-9]*\).*/\1/p' server.err)
start load darkroom-bot load --server "$address" --rooms "$rooms" --churn 10 \
    --seconds $((60 * last_minute))
load=$!

for minute in $(seq "$last_minute"); do
    sleep 60
    resident[minute]=$(($(ps -o rss= -p "$server")))
    echo "minute $minute: ${resident[minute]} KiB resident," \
        "$(grep -c ' room_opened ' server.err) rooms opened," \
        "$(grep -c ' room_closed ' server.err) closed," \
        "$(grep -c ' player_lost ' server.err) players lost"
done
wait "$load" || fail "not every room played to the end"
cat load.out

growth=$((resident[last_minute] - resident[settled_minute]))
allowed=$((resident[settled_minute] * allowed_percent / 100))
echo "grew by $growth KiB since minute $settled_minute (target: at most $allowed)"
[ "$growth" -le "$allowed" ] || fail "memory is not flat"
