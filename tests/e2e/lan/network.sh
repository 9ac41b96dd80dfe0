# shellcheck shell=bash
# Small networks of hosts. Each scenario runs in network and mount namespaces of its own, which have
# no way out and vanish with it, so that nothing touches the machine's own network. The "internet"
# is made of the ranges that are kept for examples.

# shellcheck source=tests/e2e/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

PATH+=:/usr/sbin:/sbin
level=$repository/tests/e2e/lan/stroll.level
route=$repository/tests/e2e/lan/stroll.route

# Seconds: enough for anything on a busy machine, and less than any hang that these tests set up.
patience=${PATIENCE_SECONDS:-90}

has_own_namespaces() {
    local kind
    for kind in net mnt; do
        [ "$(readlink "/proc/$$/ns/$kind")" != "$(readlink "/proc/$PPID/ns/$kind")" ] || return 1
    done
}

# cover FILE TEXT: this scenario alone sees the text in that file, which may be a link into /run.
cover() {
    local file copy=/run/${1##*/}.copy
    file=$(readlink -m "$1")
    echo "$2" >"$copy"
    [[ $file != /run/* ]] || install -D /dev/null "$file"
    [ ! -e "$file" ] || mount --bind "$copy" "$file"
}

# A new /run holds the hosts' names, and hides the machine's own name services.
seal() {
    has_own_namespaces || fail "a scenario must be started by run_scenarios"
    mount -t tmpfs tmpfs /run
    cover /etc/nsswitch.conf 'hosts: files dns'
    cover /etc/resolv.conf 'nameserver 127.0.0.1'
    ip link set lo up
}

need_namespaces() {
    [ "$(id -u)" = 0 ] || skip "making network namespaces needs root"
    { command -v ip && command -v nft; } >/dev/null || skip "needs iproute2 and nftables"
    unshare --net --mount sh -ec 'mount -t tmpfs tmpfs /run; ip netns add host
        ip link add name switch type bridge; ip link add name cable type veth
        nft "add table ip t; add chain ip t c { type nat hook postrouting priority 0; }"' ||
        skip "this machine cannot make network namespaces with bridges and NAT"
}

# run_scenarios SCRIPT FUNCTION...: runs each side by side, by starting the script anew.
# SCENARIOS="a b" in the environment picks some.
run_scenarios() {
    local script=$repository/tests/e2e/lan/$1 name failures=0
    local -A ids
    if [ -n "${SEALED_SCENARIO:-}" ]; then
        seal
        "$SEALED_SCENARIO"
        exit
    fi
    need_namespaces
    for name in ${SCENARIOS:-${@:2}}; do
        start "$name" env SEALED_SCENARIO="$name" unshare --net --mount bash "$script"
        ids[$name]=$!
    done
    for name in "${!ids[@]}"; do
        if wait "${ids[$name]}"; then
            echo "ok: $name"
            cat "$name.out"
        else
            echo "FAILED: $name"
            cat "$name.out" "$name.err"
            failures=$((failures + 1))
        fi
    done
    started=()
    [ "$failures" = 0 ]
}

# Building networks.

# plug HOST INTERFACE SWITCH ADDRESS/BITS [GATEWAY]: makes the host and the switch if need be.
plug() {
    local host=$1 interface=$2 switch=$3 port=port$((++ports))
    if [ ! -e "/run/netns/$host" ]; then
        ip netns add "$host"
        ip -n "$host" link set lo up
    fi
    ip link show dev "$switch" &>/dev/null || ip link add name "$switch" up type bridge
    ip link add name "$port" up master "$switch" type veth peer name "$interface" netns "$host"
    ip -n "$host" -batch - <<END
address add $4 dev $interface $([[ $4 = *:* ]] && echo nodad || echo broadcast +)
link set dev $interface up
${5:+route add default via $5}
END
    eventually "$patience" is_running "$host" "$interface" "$port"
}
ports=0

is_running() {
    [[ $(ip -n "$1" link show dev "$2") = *'state UP'* &&
        $(ip -details link show dev "$3") = *'state forwarding'* ]]
}

# on HOST COMMAND...
on() {
    ip netns exec "$1" env DARKROOM_HOME="$scratch/$1" "${@:2}"
}

# start_on HOST NAME COMMAND...: as `start`. Its id is then also ${id[NAME]}.
declare -A id
start_on() {
    start "$2" ip netns exec "$1" env DARKROOM_HOME="$scratch/$1" "${@:3}"
    id[$2]=$!
}

# on_internet HOST NUMBER: at 203.0.113.NUMBER.
on_internet() {
    plug "$1" eth0 internet "203.0.113.$2/24" 203.0.113.254
}

forwards() {
    on "$1" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
}

# router NAME SWITCH ADDRESS/BITS [GATEWAY [INSIDE/BITS]]: a home router whose outside is there. Its
# inside is the switch NAME-lan, where it is 192.168.1.1. It passes on only answers, and what
# miniupnpd's chains allow, and picks a new port for every destination.
router() {
    plug "$1" wan "$2" "$3" "${4:-}"
    plug "$1" lan "$1-lan" "${5:-192.168.1.1/24}"
    forwards "$1"
    on "$1" nft -f - <<'END'
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain hide { masquerade random; }
    chain input { type filter hook input priority 0; }
    chain forward {
        type filter hook forward priority 0; policy drop;
        iifname lan accept
        ct state established,related accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100;
        jump postrouting_miniupnpd
        oifname wan jump hide
    }
}
END
}

# keeps_ports ROUTER: a socket has one port on its outside, whatever the destination.
keeps_ports() {
    on "$1" nft 'flush chain inet filter hide; add rule inet filter hide masquerade'
}

# drops_unasked ROUTER: without this it notes such a packet, and avoids that port for the sender.
drops_unasked() {
    on "$1" nft add rule inet filter input iifname wan ct state new drop
}

# behind ROUTER HOST NUMBER: at 192.168.1.NUMBER.
behind() {
    plug "$2" eth0 "$1-lan" "192.168.1.$3/24" 192.168.1.1
}

need_upnp() {
    { command -v miniupnpd && command -v turnserver; } >/dev/null || skip "needs miniupnpd and coturn"
}

# start_stun: two STUN servers, at 203.0.113.250 and 251, on the host `mirror`.
start_stun() {
    [ -z "${id[stun]:-}" ] || return 0
    on_internet mirror 250
    ip -n mirror address add 203.0.113.251/24 dev eth0
    start_on mirror stun turnserver -n --stun-only --no-auth --no-cli --no-tcp --no-tls --no-dtls \
        --relay-threads 0 --listening-ip 203.0.113.250 --listening-ip 203.0.113.251 \
        --simple-log --log-file "$scratch/stun.log" --no-stdout-log --pidfile "$scratch/stun.pid" --db "$scratch/stun.db"
    eventually "$patience" stun_listens
}

stun_listens() {
    [ "$(on mirror ss -Hlun | grep -Eo '25[01]:347[89]' | sort -u | wc -l)" = 4 ]
}

# start_upnp ROUTER [SETTING...]
start_upnp() {
    printf '%s\n' ext_ifname=wan listening_ip=lan http_port=5000 secure_mode=yes \
        uuid=00000000-0000-4000-8000-000000000001 upnp_table_name=filter upnp_nat_table_name=filter \
        "${@:2}" >"$1.conf"
    start_on "$1" upnp miniupnpd -d -f "$scratch/$1.conf" -P "$scratch/$1.pid"
    eventually "$patience" grep -Eqs 'HTTP listening|Listening for NAT-PMP' upnp.err
}

# public_router NAME [SETTING...]: at 203.0.113.1, with UPnP. miniupnpd forwards no ports from an
# address that is kept for examples, unless it has learnt it by STUN.
public_router() {
    router "$1" internet 203.0.113.1/24 203.0.113.254
    start_stun
    on "$1" nft insert rule inet filter postrouting ip saddr 203.0.113.1 accept
    start_upnp "$1" ext_perform_stun=yes ext_stun_host=203.0.113.250 "${@:2}"
    grep -q 'Port forwarding is now enabled' upnp.err || fail "miniupnpd will not forward"
}

# hang ROUTER: it still answers searches, but the next request to it never ends.
hang() {
    start_on "$1" trickle test-trickle
    await trickle listening
    on "$1" nft insert rule inet filter prerouting tcp dport 5000 redirect to 5001
}

# mappings ROUTER: prints `PROTOCOLS OUTSIDE_PORT INSIDE_ADDRESS` for each port that the router
# forwards, where PROTOCOLS is 2 for UDP and TCP.
mappings() {
    on "$1" nft list chain inet filter prerouting_miniupnpd |
        sed -n 's/.* dport \([0-9]*\) .*dnat.* to \([0-9.:]*\).*/\1 \2/p' | sort | uniq -c | xargs -r -L 1
}

# count_sent HOST [MATCH...]: from now on, counts the IPv4 packets and the IPv6 datagrams that leave the host.
count_sent() {
    on "$1" nft -f - <<END
table inet watch {
    counter sent {}
    chain output {
        type filter hook postrouting priority 0;
        oifname != lo meta l4proto != ipv6-icmp ${*:2} counter name sent
    }
}
END
}

packets_sent() {
    on "$1" nft list counter inet watch sent | sed -n 's/.*packets \([0-9]*\).*/\1/p'
}

# Playing on them.

# await NAME PATTERN: waits until that program has printed a line that matches.
await() {
    eventually "$patience" grep -Eqs -- "$2" "$1.out"
}

# same WHAT ACTUAL EXPECTED
same() {
    [ "$2" = "$3" ] || fail "$1: '$2', not '$3'"
}

# start_host HOST NAME [OPTION...]: a player who hosts the short level, and waits for a guest.
start_host() {
    start_on "$1" "$2" test-player --name "$2" --level "$level" --route "$route" "${@:3}"
    await "$2" '^reach '
}

# start_guest HOST NAME OPTION...
start_guest() {
    start_on "$1" "$2" test-player --name "$2" --route "$route" "${@:3}"
}

# start_dedicated HOST [OPTION...]
start_dedicated() {
    start_on "$1" server darkroom-server --log-format text "${@:2}"
    eventually "$patience" grep -qs ' listening ' server.err
}

invite_of() {
    sed -n 's/^reach [^ ]* //p' "$1.out" | tail -n 1
}

addresses_in() {
    grep -Eo '[0-9.]+:[0-9]+' <<<"$1" | xargs
}

# await_reach NAME REACH ADDRESSES: the host comes to say that, with just these in the invite.
await_reach() {
    eventually "$patience" shows_reach "$@"
}

shows_reach() {
    [[ $(grep '^reach ' "$1.out" | tail -n 1) = "reach $2 "* &&
        $(addresses_in "$(invite_of "$1")") = "$3" ]]
}

# await_win NAME...: each ends on the same tick and checksum as the route does offline.
await_win() {
    local name verdict
    verdict=$(darkroom-level play "$level" "$route")
    for name; do await "$name" "^$verdict\$"; done
}

has_ended() {
    ! kill -0 "${id[$1]}" 2>/dev/null
}

# await_exit NAME STATUS
await_exit() {
    local status=0
    eventually "$patience" has_ended "$1"
    wait "${id[$1]}" || status=$?
    same "$1's exit status" "$status" "$2"
}

# leave NAME: sends SIGTERM, and expects a clean exit.
leave() {
    kill "${id[$1]}"
    await_exit "$1" 0
}

# timed WHAT COMMAND...: prints how long it took.
timed() {
    local began=${EPOCHREALTIME//[.,]/}
    "${@:2}"
    echo "    $1: $(((${EPOCHREALTIME//[.,]/} - began) / 1000)) ms"
}
