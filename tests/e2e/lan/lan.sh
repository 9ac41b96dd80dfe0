#!/usr/bin/env bash
# Finding a room on the local network, and knocking at it.
# shellcheck source=tests/e2e/lan/network.sh
source "$(dirname "$0")/network.sh"

finds() {
    on "$1" test-finder | sort >found.out
    [ "$(<found.out)" = "$(printf '%s\n' "${@:2}")" ]
}

# await_listings HOST LINE...: one second of looking finds these and no others.
await_listings() {
    eventually "$patience" finds "$@"
}

listed_address() {
    sed -n "s/^[a-z]* $1 //p" found.out
}

# There is no router and no internet, only a switch.
knock_and_win() {
    plug desk eth0 home 192.168.1.10/24
    plug sofa eth0 home 192.168.1.11/24
    start_host desk Ada --let-in Ben
    await_listings sofa 'room Ada 192.168.1.10:28417'

    expect 1 'you were not let in' on sofa test-player --name Eve --knock "$(listed_address Ada)"
    ! grep -q darkroom:// expect.out || fail "a knock that was turned down learnt the code"
    await Ada '^knock Eve$'

    start_guest sofa Ben --knock "$(listed_address Ada)"
    await_win Ada Ben
    expect 1 'the room is full' on sofa test-player --name Eve --knock "$(listed_address Ada)"
    leave Ada
    await Ben 'the host left'
    await_listings sofa
}

# Ada's network is neither her default route nor her guest's.
two_interfaces() {
    plug laptop wlan0 wifi 10.0.0.5/24 10.0.0.1
    plug laptop eth0 wired 192.168.1.11/24
    plug desk eth0 wired 192.168.1.10/24
    plug desk eth1 office 172.16.0.10/16 172.16.0.1
    plug tablet wlan0 wifi 10.0.0.6/24
    start_host desk Ada --let-in Ben
    start_host tablet Cy
    await_listings laptop 'room Ada 192.168.1.10:28417' 'room Cy 10.0.0.6:28417'
    start_guest laptop Ben --knock "$(listed_address Ada)"
    await_win Ada Ben

    plug tablet eth0 wired 192.168.1.12/24
    on laptop test-finder >found.out
    [ "$(grep -c Cy found.out)" -le 1 ] || fail "a room on two networks is listed twice"
}

two_rooms_on_one_machine() {
    plug desk eth0 home 192.168.1.10/24
    plug sofa eth0 home 192.168.1.11/24
    start_host desk Ada
    start_host desk Cy --let-in Ben
    await_listings desk 'room Ada 192.168.1.10:28417' 'room Cy 192.168.1.10:28418'
    await_listings sofa 'room Ada 192.168.1.10:28417' 'room Cy 192.168.1.10:28418'
    start_guest sofa Ben --knock "$(listed_address Cy)"
    await_win Cy Ben
    ! grep -q '^knock' Ada.out || fail "the knock came to the wrong room"
}

dedicated_server() {
    plug attic eth0 home 192.168.1.2/24
    plug desk eth0 home 192.168.1.10/24
    plug sofa eth0 home 192.168.1.11/24
    start_dedicated attic --name Attic
    await_listings desk 'server Attic 192.168.1.2:28417'
    start_host desk Ada --server "$(listed_address Attic)" --let-in Ben
    await_reach Ada this-network 192.168.1.2:28417

    await_listings sofa 'server Attic 192.168.1.2:28417'
    expect 1 'no such room' on sofa test-player --name Ben --knock "$(listed_address Attic)"
    start_guest sofa Ben --join "$(invite_of Ada)"
    await_win Ada Ben
}

answers_query() {
    [ "$(on "$1" test-finder --at 192.168.1.10)" = 'room Ada 192.168.1.10:28417' ]
}

# The stranger's packets do arrive, through a router that hides nothing: with the invite it plays.
from_another_network() {
    plug gateway eth0 home 192.168.1.1/24
    plug gateway eth1 away 192.168.2.1/24
    forwards gateway
    plug desk eth0 home 192.168.1.10/24 192.168.1.1
    plug sofa eth0 home 192.168.1.11/24
    plug far eth0 away 192.168.2.10/24 192.168.2.1
    start_host desk Ada --let-in Ben

    count_sent desk
    same "answer to a stranger's discovery" "$(on far test-finder --at 192.168.1.10)" ''
    same 'packets in answer' "$(packets_sent desk)" 0
    eventually "$patience" answers_query sofa

    expect 1 'no such room' on far test-player --name Ben --knock 192.168.1.10
    ! grep -q '^knock' Ada.out || fail "a stranger's knock was heard"
    start_guest far Ben --join "$(invite_of Ada)"
    await_win Ada Ben
}

# The interface that leads out comes first, a VPN is kept, and containers' bridges are left out. A
# VPN that hands out public addresses does not make the room public.
many_interfaces() {
    plug desk docker0 containers 172.17.0.1/16
    for n in 18 19 20 21 22 23; do plug desk "br-$n" containers "172.$n.0.1/16"; done
    plug desk tun0 vpn 198.51.100.7/24
    plug desk wlan0 home 192.168.1.10/24 192.168.1.1
    plug friend tun0 vpn 198.51.100.8/24
    start_host desk Ada
    await_reach Ada this-network '192.168.1.10:28417 198.51.100.7:28417'
    start_guest friend Ben --join "$(invite_of Ada)"
    await_win Ada Ben
}

network_comes_later() {
    plug sofa eth0 home 192.168.1.11/24
    plug desk docker0 containers 172.17.0.1/16
    start_host desk Ada
    await_reach Ada this-computer 127.0.0.1:28417
    plug desk wlan0 home 192.168.1.10/24
    await_reach Ada this-network 192.168.1.10:28417
    start_guest sofa Ben --join "$(invite_of Ada)"
    await_win Ada Ben
}

nothing_unasked() {
    router box internet 203.0.113.1/24
    behind box desk 10
    count_sent desk
    start_host desk Ada --bind 127.0.0.1 --internet
    await_reach Ada this-computer 127.0.0.1:28417
    start_guest desk Ben --join "$(invite_of Ada)"
    await_win Ada Ben
    leave Ben
    leave Ada
    same 'packets sent while bound to loopback' "$(packets_sent desk)" 0

    start_host desk Cy
    await_reach Cy this-network 192.168.1.10:28417
    sleep 1
    leave Cy
    same 'packets sent by a room for this network that nobody asks about' "$(packets_sent desk)" 0

    on desk test-finder
    [ "$(packets_sent desk)" -gt 0 ] || fail "the counter does not count"
}

run_scenarios lan.sh knock_and_win two_interfaces two_rooms_on_one_machine dedicated_server \
    from_another_network many_interfaces network_comes_later nothing_unasked
