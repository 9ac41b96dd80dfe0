#!/usr/bin/env bash
# Flags and variables, status, the password, and a server's limits.
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/lib.sh"

expect 0 'usage: darkroom-server' darkroom-server --help
DARKROOM_PORT=bad expect 0 '^darkroom-server [0-9]+\.' darkroom-server --version
expect 2 "unknown option '--prot'" darkroom-server --prot 1
expect 2 "unexpected argument 'staus'" darkroom-server staus
expect 2 'HOST or HOST:PORT' darkroom-server status 127.0.0.1:http

# A bad value is blamed on whichever spelling gave it.
while read -r flag variable value; do
    expect 2 "$flag must be" darkroom-server --bind 127.0.0.1 "$flag" "$value"
    expect 2 "$variable must be" env DARKROOM_BIND=127.0.0.1 "$variable=$value" darkroom-server
done <<END
--bind DARKROOM_BIND 127.0.0.256
--port DARKROOM_PORT 65536
--max-rooms DARKROOM_MAX_ROOMS 0
--max-per-address DARKROOM_MAX_PER_ADDRESS many
--public-address DARKROOM_PUBLIC_ADDRESS a/b
--name DARKROOM_NAME $(printf 'n%.0s' {1..49})
--web-port DARKROOM_WEB_PORT http
--web-url DARKROOM_WEB_URL play.example.org
--trusted-proxy DARKROOM_TRUSTED_PROXY caddy
--metrics-port DARKROOM_METRICS_PORT -1
--drain-seconds DARKROOM_DRAIN_SECONDS 1.5
--log-format DARKROOM_LOG_FORMAT xml
--password DARKROOM_PASSWORD $(printf 'secret%.0s' {1..22})
END
! grep -q secret expect.err || fail "a bad password was repeated"

# A flag beats its variable, and an empty variable counts as unset.
DARKROOM_MAX_ROOMS=7 DARKROOM_MAX_PER_ADDRESS=9 DARKROOM_PASSWORD=sesame DARKROOM_LOG_FORMAT='' \
    DARKROOM_PUBLIC_ADDRESS=127.0.0.9:4000 serve main --max-rooms 1
grep -q " settings .* port=$port max_rooms=1 max_per_address=9 password=true " main.err ||
    fail "the log has other settings"
expect 1 "UDP port $port of 127.0.0.1: address already in use" \
    darkroom-server --bind 127.0.0.1 --port "$port"

has_status "$address" '.rooms == 0 and .players == 0 and .max_rooms == 1 and .password' ||
    fail "wrong status"
has_status "$address" "\"darkroom-server \" + .version == \"$(darkroom-server --version)\"" ||
    fail "wrong version"

# The password is for making a room; the invite is enough to join it.
expect_refusal 'wrong password' "$address"
expect_refusal 'wrong password' "$address" --password Sesame
route=idle.route start_pair pair "$address" --password sesame
[[ $invite == darkroom://127.0.0.9:4000* ]] || fail "the invite lacks the public address: $invite"
expect_refusal 'server is full' "$address" --password sesame
eventually 30 has_status "$address" '.rooms == 1 and .players == 2'

# What Docker and Kubernetes make of variables is no reason to stop, but is pointed out.
own=$(own_ip)
DARKROOM_PASSWORD='"abc"' DARKROOM_PORT=tcp://10.0.0.1:28417 DARKROOM_METRICS_PORT=tcp://10.0.0.2:9 \
    start_server doubting --bind "$own"
for doubt in 'PASSWORD message="the quotes' 'PORT message="ignored' 'METRICS_PORT message="ignored'; do
    grep -q " warning doubtful_setting setting=DARKROOM_$doubt" doubting.err || fail "no word of $doubt"
done
! grep -q abc doubting.err || fail "the password was logged"
DARKROOM_PORT=udp://10.0.0.1:1 expect 0 '"password":true' darkroom-server status "$own"
expect_refusal 'wrong password' "$own" --password abc
start_host quoted "$own" --password '"abc"'

serve strict --max-per-address 1
start_host first "$address"
expect_refusal 'from your address' "$address"

# As a health check, status is given only the server's own environment.
export DARKROOM_BIND=127.0.0.2 DARKROOM_PORT=$port
expect 1 "no answer from 127.0.0.2 on UDP port $port" darkroom-server status
[ ! -s expect.out ] || fail "a status was printed without an answer"
start deaf bash -c 'exec darkroom-server <&- >&-'
await_listening deaf
expect 0 '"rooms":0' darkroom-server status
