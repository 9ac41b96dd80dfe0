#!/usr/bin/env bash
# Reaching a server where plain UDP to its one address is not the way.
# shellcheck source=tests/e2e/lan/network.sh
source "$(dirname "$0")/../lan/network.sh"

set_up() {
    on_internet server 1
    on_internet host 2
    on_internet guest 3
}

serve() {
    start_on server server darkroom-server "$@"
    await_listening server
}

open_room() {
    start_on host host darkroom-bot host --server "$1" --level "$level" --route "$route"
    eventually "$patience" test -s host.out
    invite=$(head -n 1 host.out)
}

join_and_win() {
    expect 0 '^won ' on guest "${@:2}" darkroom-bot join "$1" --route "$route"
    wait "${id[host]}" || fail "the host did not win"
}

# seated ADDRESS: the server has had a player from there.
seated() {
    grep -q "player_seated .* address=$1 " server.err || fail "nobody came from $1"
}

udp_blocked() {
    set_up
    on guest nft 'add table ip t; add chain ip t c { type filter hook output priority 0; }
        add rule ip t c ip protocol udp drop'
    serve
    open_room 203.0.113.1
    join_and_win "$invite"
}

ipv6_only() {
    set_up
    local machine number=0
    for machine in server host guest; do
        on $machine ip address add "2001:db8::$((++number))/64" dev eth0 nodad
    done
    on host ip -4 address flush dev eth0
    on guest ip -4 address flush dev eth0
    cover /etc/hosts '2001:db8::1 six.example'
    serve
    open_room '[2001:DB8::1]:28417'
    [[ $invite == 'darkroom://[2001:db8::1]:28417/'* ]] || fail "the invite is $invite"
    join_and_win "${invite/\[2001:db8::1\]/six.example}"
    seated 2001:db8::2
    seated 2001:db8::3
    expect 0 '"rooms"' on guest darkroom-server status six.example
}

# Each player's router drops an answer from any other address than the one that was asked.
several_addresses() {
    on_internet server 1
    on server ip address add 203.0.113.11/24 dev eth0
    on server ip address add 203.0.113.21/24 dev eth0
    on_internet neighbour 4
    router home internet 203.0.113.100/24 203.0.113.254
    behind home host 2
    behind home guest 3
    serve --web-port 0 --name Attic
    open_room 203.0.113.11
    [[ $invite == darkroom://203.0.113.11* ]] || fail "the invite is $invite"
    join_and_win "${invite/113.11/113.21}"
    expect 0 '"rooms"' on guest darkroom-server status 203.0.113.1
    ! command -v test-finder >/dev/null || expect 0 '^server Attic' on neighbour test-finder
    expect 1 'already in use' on server darkroom-server --bind 203.0.113.11

    on server ip address add 203.0.113.31/24 dev eth0
    eventually "$patience" on guest darkroom-server status 203.0.113.31 >/dev/null
}

# behind_caddy OPTION...: the guest has only https, to Caddy with the shipped settings and a
# certificate authority of its own.
behind_caddy() {
    set_up
    on guest nft 'add table ip t; add chain ip t c { type filter hook output priority 0; }
        add rule ip t c tcp dport != 443 drop; add rule ip t c ip protocol udp drop'
    cover /etc/hosts '203.0.113.1 play.example'
    serve --web-url https://play.example "$@"
    printf '{\nadmin off\nlocal_certs\nskip_install_trust\n}\nimport %s\n' \
        "$repository/deploy/server/Caddyfile" >Caddyfile
    start_on server caddy env DARKROOM_DOMAIN=play.example HOME="$scratch" XDG_DATA_HOME="$scratch" \
        XDG_CONFIG_HOME="$scratch" caddy run --config Caddyfile
    local authority=$scratch/caddy/pki/authorities/local/root.crt
    eventually "$patience" on guest curl --silent --noproxy '*' --cacert "$authority" \
        --output /dev/null https://play.example/
    open_room 203.0.113.1
    [[ $invite == */play.example:443* ]] || fail "the invite lacks the proxy: $invite"
    link=https://play.example/#$(cut -d / -f 4,5 <<<"$invite")
    join_and_win "$link" env SSL_CERT_FILE="$authority"
}

trusted_proxy() {
    behind_caddy --trusted-proxy 127.0.0.1
    seated 203.0.113.3
    expect 1 'no answer' on guest darkroom-bot join "$link" --route "$route"
}

other_proxy() {
    behind_caddy --trusted-proxy 203.0.113.77
    seated 127.0.0.1
}

scenarios=(udp_blocked ipv6_only several_addresses)
if command -v caddy >/dev/null; then
    scenarios+=(trusted_proxy other_proxy)
else
    echo "SKIPPED: those that need Caddy"
fi
run_scenarios ../server/other_ways.sh "${scenarios[@]}"
