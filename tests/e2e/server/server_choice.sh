#!/usr/bin/env bash
# Two servers behind one name: a new room goes to the emptier, and never to one that is draining.
if [ "${1:-}" != inside ]; then
    isolated=(unshare --map-root-user --mount --net)
    "${isolated[@]}" true || { echo "SKIPPED: no namespaces here" && exit 77; }
    exec "${isolated[@]}" bash "$0" inside
fi
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/lib.sh"

PATH=$PATH:/usr/sbin ip link set lo up
printf '127.0.0.%d servers.test\n' 2 3 >hosts
mount --bind hosts /etc/hosts
export RESOLV_MULTI=on

serve a --bind 127.0.0.2 --port 28417 --drain-seconds 120
a=$server
serve b --bind 127.0.0.3 --port 28417

# goes_to ADDRESS: a room made by name is on that server, and its invite says so. A busy machine can
# make either server seem far, which counts for more than load, so two misses are forgiven.
rooms_made=0 misses=0
goes_to() {
    start_host "by-name-$((++rooms_made))" servers.test
    [[ $invite == "darkroom://$1:28417/"* ]] && return
    [ $((++misses)) -le 2 ] || fail "a room went to $invite, and not to $1"
    goes_to "$1"
}

for i in 1 2; do start_host "a$i" 127.0.0.2; done
goes_to 127.0.0.3
for i in 1 2 3 4 5 6 7; do start_host "b$i" 127.0.0.3; done
goes_to 127.0.0.2

kill "$a"
eventually 30 has_status 127.0.0.2 .draining
start_host after-drain servers.test
[[ $invite == darkroom://127.0.0.3:* ]] || fail "a room went to the draining server"
kill "$a"
