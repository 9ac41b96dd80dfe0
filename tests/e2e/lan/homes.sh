# shellcheck shell=bash
# Homes of every kind, on an internet with a router of its own between them. Hosts live in
# 203.0.113.0/24, and their friends in 198.51.100.0/24.

# shellcheck source=tests/e2e/lan/network.sh
source "$(dirname "${BASH_SOURCE[0]}")/network.sh"
need_upnp

export DARKROOM_STUN=203.0.113.250:3478,203.0.113.251:3478

build_internet() {
    plug core here internet 203.0.113.254/24
    plug core there abroad 198.51.100.254/24
    ip -n core address add 2001:db8:1::fe/64 dev here nodad
    ip -n core address add 2001:db8:2::fe/64 dev there nodad
    forwards core
    on core sh -c 'echo 1 >/proc/sys/net/ipv6/conf/all/forwarding'
    start_stun
}

# home KIND COMPUTER NUMBER: number 1 is the host's. Its router is COMPUTER-box.
home() {
    local kind=$1 computer=$2 box=$2-box switch=abroad prefix=198.51.100 prefix6=2001:db8:2:
    [ "$3" != 1 ] || switch=internet prefix=203.0.113 prefix6=2001:db8:1:
    case $kind in
    ipv6)
        plug "$computer" eth0 $switch "$prefix6:$3/64" "$prefix6:fe"
        return
        ;;
    upnp) public_router "$box" ;;
    nat_pmp) public_router "$box" enable_upnp=no enable_natpmp=yes ;;
    provider)
        router "$computer-isp" $switch "$prefix.$3/24" $prefix.254 100.64.0.1/10
        keeps_ports "$computer-isp"
        router "$box" "$computer-isp-lan" 100.64.0.2/10 100.64.0.1
        ;;
    *) router "$box" $switch "$prefix.$3/24" $prefix.254 ;;
    esac
    [ "$kind" = random ] || keeps_ports "$box"
    [ "$kind" != dropping ] || drops_unasked "$box"
    [ "$kind" != no_udp ] || on "$box" nft insert rule inet filter forward meta l4proto udp drop
    behind "$box" "$computer" $(($3 + 9))
}

# start_listening HOST NAME COMMAND...: what is written to NAME.in is its standard input.
start_listening() {
    mkfifo "$2.in"
    # shellcheck disable=SC2016 # for the inner shell
    start_on "$1" "$2" sh -c 'exec "$@" <>"$0"' "$2.in" "${@:3}"
}

# start_listening_host HOST NAME
start_listening_host() {
    start_listening "$1" "$2" test-player --name "$2" --level "$level" --route "$route" --internet
}

has_reach() {
    grep '^reach ' "$1.out" | tail -n 1 | grep -Eq "^reach ($2) "
}

# start_bot HOST NAME INVITE
start_bot() {
    start_on "$1" "$2" darkroom-bot join "$3" --route "$route" --stats
}

has_replied() {
    grep -qs '^darkroom-reply:' "$1.err"
}

reply_of() {
    eventually "$patience" has_replied "$1"
    grep '^darkroom-reply:' "$1.err"
}

# watch_stun HOST: from now on, counts what that host sends to the STUN servers.
watch_stun() {
    count_sent "$1" ip daddr '{ 203.0.113.250, 203.0.113.251 }'
}
