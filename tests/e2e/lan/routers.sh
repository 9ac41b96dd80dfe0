#!/usr/bin/env bash
# Hosting at home for a friend on the internet, behind routers good and bad.
# shellcheck source=tests/e2e/lan/network.sh
source "$(dirname "$0")/network.sh"
need_upnp

inside=192.168.1.10:28417

host_at_home() {
    behind box desk 10
    start_host desk Ada --internet
}

joined_from_both_sides() {
    public_router box
    router other internet 203.0.113.2/24
    behind other far 10
    behind box sofa 11
    host_at_home
    timed 'the router forwards the port' await_reach Ada internet "203.0.113.1:28417 $inside"
    same mappings "$(mappings box)" "2 28417 $inside"
    invite=$(invite_of Ada)

    # Far's own address is the same as the host's private one, which must not confuse it.
    expect 1 'no such room' on far test-player --knock 203.0.113.1
    same 'answer to discovery from outside' "$(on far test-finder --at 203.0.113.1)" ''
    start_guest far Ben --join "$invite"
    await_win Ada Ben
    leave Ben

    start_on sofa Cy test-player --name Cy --join "$invite"
    await Cy '^reach '
    timed 'leaving' leave Ada
    await Cy 'the host left'
    same 'mappings after the exit' "$(mappings box)" ''
}

nat_pmp_only() {
    public_router box enable_upnp=no enable_natpmp=yes
    on_internet far 2
    host_at_home
    timed 'the router forwards the port' await_reach Ada internet "203.0.113.1:28417 $inside"
    same mappings "$(mappings box)" "2 28417 $inside"
    start_guest far Ben --join "$(invite_of Ada)"
    await_win Ada Ben
    leave Ada
    same 'mappings after the exit' "$(mappings box)" ''
}

two_hosts_behind_one_router() {
    public_router box
    on_internet far 2
    host_at_home
    await_reach Ada internet "203.0.113.1:28417 $inside"
    behind box sofa 11
    start_host sofa Cy --internet
    await_reach Cy internet '203.0.113.1:28418 192.168.1.11:28417'
    start_guest far Ben --join "$(invite_of Cy)"
    await_win Cy Ben
    leave Cy
    same 'mappings after one host has left' "$(mappings box)" "2 28417 $inside"
}

# The room is good for this network all the same, and only for that, as the host was told.
is_for_neighbours_only() {
    timed "to $1" await_reach Ada "$1" "$inside"
    ! grep -q '^reach internet' Ada.out || fail "the host was told that the internet can come"
    same mappings "$(mappings box)" ''
    behind box sofa 11
    start_guest sofa Ben --join "$(invite_of Ada)"
    await_win Ada Ben
    timed 'leaving' leave Ada
}

silent_router() {
    router box internet 203.0.113.1/24
    host_at_home
    is_for_neighbours_only router-silent
    on_internet far 2
    start_host desk Cy --internet
    invite=$(invite_of Cy)
    expect 1 'no answer from 203.0.113.1.*UDP port 28417' \
        on far test-player --join "${invite/192.168.1.10/203.0.113.1}"
}

refusing_router() {
    public_router box 'deny 0-65535 0.0.0.0/0 0-65535'
    host_at_home
    is_for_neighbours_only router-refused
}

# The provider has a NAT of its own.
second_router() {
    router box provider 100.64.0.2/10
    start_upnp box
    host_at_home
    is_for_neighbours_only second-router
}

hanging_router() {
    public_router box
    hang box
    host_at_home
    await trickle asked
    is_for_neighbours_only router-silent
}

router_hangs_at_the_end() {
    public_router box
    host_at_home
    await_reach Ada internet "203.0.113.1:28417 $inside"
    hang box
    timed 'leaving' leave Ada
    await trickle asked
}

# answers_late MATCH...: the router ignores such packets until the host has given up on it.
answers_late() {
    public_router box
    on box nft add rule inet filter input "$@" drop
    host_at_home
    await_reach Ada router-silent "$inside"
    on box nft flush chain inet filter input
    await_reach Ada internet "203.0.113.1:28417 $inside"
}

slow_router() {
    answers_late tcp dport 5000
}

first_search_is_lost() {
    answers_late udp dport 1900
}

no_router_at_all() {
    on_internet desk 10
    count_sent desk
    start_host desk Ada --internet
    await_reach Ada internet 203.0.113.10:28417
    leave Ada
    same 'packets sent' "$(packets_sent desk)" 0
}

run_scenarios routers.sh joined_from_both_sides nat_pmp_only two_hosts_behind_one_router silent_router \
    refusing_router second_router hanging_router router_hangs_at_the_end slow_router \
    first_search_is_lost no_router_at_all
