#!/usr/bin/env bash
# The HTTP port: its figures, its health check, and its bounds.
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/lib.sh"

ip=$(own_ip)
url=http://$ip:29417
serve main --bind "$ip" --metrics-port 29417 --max-rooms 1 --drain-seconds 120
expect 1 'TCP port 29417 .* already in use' \
    darkroom-server --bind "$ip" --port 0 --metrics-port 29417

exec {idler}<>"/dev/tcp/$ip/29417"
answers 200 "$url/healthz" || fail "not healthy"
answers 200 --head "$url/metrics?x=1" || fail "HEAD or a query is refused"
answers 404 "$url/" || fail "an unknown path is served"
answers 405 --request POST "$url/metrics" || fail "POST is served"
reads darkroom_rooms 0 || fail "an empty server has rooms"
reads darkroom_sent_bytes_total 0 || fail "an empty server has sent something"

route=idle.route start_pair pair "$ip:$port"
expect_refusal 'server is full' "$ip:$port"
eventually 30 reads 'darkroom_refusals_total{reason="server_full"}' 1
reads 'darkroom_refusals_total{reason="wrong_password"}' 0 || fail "a refusal has the wrong reason"
reads darkroom_rooms 1 || fail "not one room"
reads darkroom_players 2 || fail "not two players"
is_positive darkroom_sent_bytes_total || fail "no bytes sent"
is_positive darkroom_received_bytes_total || fail "no bytes received"

# A server that was held up for a third of a second has run a tick late.
kill -STOP "$server"
sleep 0.35
kill -CONT "$server"
has_been_late() {
    get "$url/metrics" | awk '/lateness.*le="0.1"/ { soon = $2 } /lateness.*_count/ { all = $2 }
                              END { exit !(soon < all) }'
}
eventually 30 has_been_late

curl --silent --noproxy '*' "$url/metrics" >metrics.txt
! grep -Evq '^(# (HELP|TYPE) [a-z_]+ .+|[a-z_]+(\{[a-z]+="[^"]+"\})? [0-9.]+)$' metrics.txt ||
    fail "a line is not in Prometheus's format"

for request in $'nonsense\r\n\r\n' "GET /$(printf 'a%.0s' {1..5000})"; do
    [[ $(raw "$ip" 29417 "$request") != *' 200 '* ]] || fail "a bad request is served"
done
timeout 30 cat <&"$idler" || [ $? != 124 ] || fail "a silent connection is kept"

for _ in {1..300}; do exec {idler}<>"/dev/tcp/$ip/29417"; done
answers 200 "$url/healthz" || fail "silent connections lock the health check out"

kill "$server"
eventually 30 answers 503 "$url/healthz"
reads darkroom_draining 1 || fail "not draining"
kill "$server"
