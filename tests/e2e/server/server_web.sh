#!/usr/bin/env bash
# The web port: what it serves, what it never does, and what bad callers cannot do to it.
# shellcheck source=tests/e2e/server/lib.sh
. "$(dirname "$0")/lib.sh"

mkdir -p site/folder
echo '<!DOCTYPE html>front' >site/index.html
head -c 3000000 /dev/urandom >site/darkroom.wasm
gzip --keep site/index.html
for secret in secret.txt site/.hidden.txt site/key.pem site/folder/deep.txt; do echo secret >$secret; done
mkfifo site/pipe.txt
export DARKROOM_WEB_ROOT=$scratch/site

serve main --max-per-address 32
main=$server web=http://$address
echo secret >site/later.txt
expect 0 'front' get "$web/?from=chat"
expect 0 'content-encoding: gzip' get --include --compressed "$web/"
grep -q front expect.out || fail "the packed page differs"
grep -q "^content-security-policy: default-src 'self'" expect.out || fail "no policy"
tag=$(sed -n 's/^etag: \(.*\)\r/\1/p' expect.out)
answers 304 --compressed --header "If-None-Match: $tag" "$web/" || fail "a known copy is sent again"
answers 200 --header "If-None-Match: $tag" "$web/" || fail "two encodings share a tag"
expect 0 'front' get --header 'Accept-Encoding: br, gzip;q=0' "$web/index.html"
expect 0 'content-type: application/wasm' get --head "$web/darkroom.wasm"
is_whole() { curl --silent --noproxy '*' --max-time 30 "$web/darkroom.wasm" | cmp - site/darkroom.wasm; }
is_whole || fail "a large file differs"
answers 405 --request POST "$web/" || fail "POST is served"

for path in /../secret.txt /%2e%2e/secret.txt /..%2fsecret.txt '/..\secret.txt' "/$scratch/secret.txt" \
    ../secret.txt /.hidden.txt /key.pem /folder/deep.txt /later.txt /pipe.txt /index.html.gz /metrics; do
    [[ $(raw 127.0.0.1 "$port" "GET $path HTTP/1.1"$'\r\n\r\n') != *' 200 '* ]] || fail "$path is served"
done

# A WebSocket and UDP in one room, and both kinds told of the end.
start_host mixed-host "$address" --tcp
start_guest mixed-guest

resident_kib() { awk '/^RssAnon/ { print $2 }' "/proc/$main/status"; }
open_files() { find "/proc/$main/fd" -mindepth 1 | wc -l; }
has_let_go() { [ "$(open_files)" -le "$files_before" ]; }
files_before=$(open_files)
test-pester connections 127.0.0.1 "$port" 3
early=$(resident_kib)
start pester test-pester connections 127.0.0.1 "$port" 100
pester=$!
keeps_speed "$address" 2 --tcp || fail "bad callers slow a game down"
is_whole || fail "bad callers keep the page from others"
[ "$(open_files)" -lt $((files_before + 400)) ] || fail "it keeps $(open_files) files open"
# AddressSanitizer holds freed memory back.
grep -q libasan "/proc/$main/maps" || [ "$(resident_kib)" -lt $((early + 1500)) ] ||
    fail "memory grew from $early to $(resident_kib) KiB"
kill $pester
eventually 30 has_let_go
expect_win mixed

route=idle.route start_pair told "$address" --tcp
kill $main
wait $main || fail "it exited with $?"
expect_told told 'shutting down'

# Out of descriptors, it waits for some and does not spin.
start starved bash -c 'ulimit -n 40 && exec darkroom-server --bind 127.0.0.1 --port 0'
starved=$!
await_listening starved
for _ in {1..60}; do exec {caller}<>"/dev/tcp/127.0.0.1/$port"; done
cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$starved/stat"; }
before=$(cpu_ticks)
sleep 1
[ $(($(cpu_ticks) - before)) -lt 20 ] || fail "it spins"
exec {caller}>&-
has_status "127.0.0.1:$port" .version || fail "UDP is not served"

ip=$(own_ip)
serve sharing --bind "$ip" --port 29420 --metrics-port 29420
grep -q 'warning no_web_port .*TCP port 29420 .* in use' sharing.err || fail "no word of the port"
answers 200 "http://$ip:29420/healthz" || fail "the metrics lost their port"
has_status "$ip:29420" .version || fail "UDP is not served"

if unshare --mount true 2>/dev/null; then
    start chrooted unshare --mount sh -c 'mount -t tmpfs tmpfs /dev && exec "$@"' - \
        darkroom-server --bind 127.0.0.1 --port 0
    await_listening chrooted
    grep -q 'no_web_port .*/dev/urandom' chrooted.err || fail "no word of the missing device"
fi

serve without --bind "$ip" --port 29421 --web-port 0
answers 000 "http://$ip:29421/" || fail "--web-port 0 listens"

DARKROOM_WEB_ROOT=$scratch/nowhere serve bare --bind "$ip" --port 29422 --web-port 29423
grep -q no_page bare.err || fail "no word of the missing page"
expect 0 './run web' get "http://$ip:29423/"
start_host elsewhere "$ip:29423" --tcp
