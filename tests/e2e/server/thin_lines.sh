#!/usr/bin/env bash
# The largest level over lines that are slow or narrow, behind real queues. Those of the first
# release take part if RELEASE_1_PROGRAMS holds them.
# shellcheck source=tests/e2e/lan/network.sh
source "$(dirname "$0")/../lan/network.sh"

new=$(dirname "$(command -v darkroom-bot)")
old=${DARKROOM_RELEASE_1:-${RELEASE_1_PROGRAMS:-}}

# thin HOST RATE: both ways.
thin() {
    local queue=(root tbf rate "$2" burst 3000 limit 64000)
    on "$1" tc qdisc add dev eth0 "${queue[@]}"
    tc qdisc add dev "${port_of[$1]}" "${queue[@]}"
}

# narrow HOST BYTES: larger datagrams vanish, both ways.
narrow() {
    on "$1" nft -f - <<END
table ip narrow {
    chain in { type filter hook input priority 0; ip protocol udp ip length > $2 drop; }
    chain out { type filter hook output priority 0; ip protocol udp ip length > $2 drop; }
}
END
}

declare -A port_of
set_up() {
    local machine number=0
    for machine in server host guest; do
        on_internet $machine $((++number))
        port_of[$machine]=port$ports
    done
    { printf '; %070d\n' {1..890} && cat "$level"; } >large.level
}

# play SERVER HOST GUEST [OPTION...]: each is a folder of programs.
play() {
    local role
    start_on server server "$1/darkroom-server"
    await_listening server
    start_on host host "$2/darkroom-bot" host --server 203.0.113.1 --level large.level \
        --route "$route" --stats "${@:4}"
    eventually "$patience" test -s host.out
    start_on guest guest "$3/darkroom-bot" join "$(head -n 1 host.out)" --route "$route" --stats \
        "${@:4}"
    for role in host guest; do
        eventually "$patience" grep -q reconnections= $role.err
        grep -q '^won ' $role.out || fail "the $role did not win"
        grep -q 'reconnections=0' $role.err || fail "the $role had to reconnect"
    done
}

slow_host() {
    set_up
    thin host 192kbit
    play "$new" "$new" "$new"
}

slow_guest() {
    set_up
    thin guest 64kbit
    play "$new" "$new" "$new"
}

slow_websockets() {
    set_up
    thin host 192kbit
    thin guest 64kbit
    play "$new" "$new" "$new" --tcp
}

narrow_paths() {
    set_up
    narrow host 1000
    narrow guest 640
    play "$new" "$new" "$new"
}

old_players() {
    set_up
    thin host 192kbit
    thin guest 64kbit
    play "$new" "$old" "$old"
}

old_server() {
    set_up
    thin host 192kbit
    thin guest 64kbit
    play "$old" "$new" "$new"
}

scenarios=(slow_host slow_guest slow_websockets narrow_paths)
[ ! -x "$old/darkroom-bot" ] || scenarios+=(old_players old_server)
run_scenarios ../server/thin_lines.sh "${scenarios[@]}"
