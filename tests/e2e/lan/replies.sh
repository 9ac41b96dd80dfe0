#!/usr/bin/env bash
# Replies that are late or wrong, a connection that one has made, and who hears of STUN.
# shellcheck source=tests/e2e/lan/homes.sh
source "$(dirname "$0")/homes.sh"

# Ada hosts, and Ben has made `reply`. Neither router drops what comes unasked, which is the harder
# case.
come_to_the_reply() {
    build_internet
    home noting desk 1
    home noting far 2
    on far-box sh -c 'echo 12 >/proc/sys/net/netfilter/nf_conntrack_udp_timeout'
    start_listening_host desk Ada
    timed 'to the invite' await_reach Ada by-reply '203.0.113.1:28417 192.168.1.10:28417'
    start_bot far Ben "$(invite_of Ada)"
    timed 'to the reply' eventually "$patience" has_replied Ben
    reply=$(reply_of Ben)
}

# Later than Ben's router remembers. LATE_SECONDS=300 makes it five minutes.
pasted_late() {
    come_to_the_reply
    sleep "${LATE_SECONDS:-15}"
    fold -w 40 <<<"$reply" | sed 's/.*/> &\r/' >Ada.in
    await_win Ada Ben
}

# is_refused TEXT WORDS
is_refused() {
    : >Ada.err
    echo "$1" >Ada.in
    eventually "$patience" grep -aq "$2" Ada.err
}

# forge REPLY: the same seal on another address, with a check that is right.
forge() {
    local bytes=c6336409${1:23:32} escaped='' i
    for ((i = 0; i < ${#bytes}; i += 2)); do escaped+="\\x${bytes:i:2}"; done
    echo "darkroom-reply:$bytes$(printf %b "$escaped" | sha256sum | head -c 4)"
}

wrong_replies_do_nothing() {
    come_to_the_reply
    start_listening_host desk Cy
    eventually "$patience" has_reach Cy by-reply
    behind far-box sofa 20
    start_bot sofa Di "$(invite_of Cy)"
    local other
    other=$(reply_of Di)

    count_sent desk ip daddr 198.51.100.0/24 udp length 20
    is_refused "$other" 'for another room'
    is_refused "${reply%?}" 'cut short or damaged'
    is_refused "$(forge "$reply")" 'or forged'
    is_refused "$(invite_of Ada)" 'that is an invite'
    same 'calls after wrong replies' "$(packets_sent desk)" 0

    echo "$reply" >Ada.in
    await_win Ada Ben
    [[ $(packets_sent desk) = [1-8] ]] || fail "$(packets_sent desk) calls after the right reply"
}

outage() {
    level=light-and-shadow/01 route=light-and-shadow/01
    come_to_the_reply
    echo "$reply" >Ada.in
    await Ada '^under way'
    on core nft 'add table ip cut; add chain ip cut c { type filter hook forward priority 0; policy drop; }'
    sleep 10
    on core nft delete table ip cut
    await_win Ada Ben
    eventually "$patience" grep -q 'reconnections=[1-9]' Ben.err
}

# Ben's game is killed, and started again. His seat is held, but the way to it must be opened anew.
return_to_the_seat() {
    level=light-and-shadow/01 route=light-and-shadow/01
    come_to_the_reply
    echo "$reply" >Ada.in
    await Ada '^under way'
    kill -KILL "${id[Ben]}"
    start_bot far again "$(invite_of Ada)"
    reply_of again >Ada.in
    await_win Ada again
}

stun_is_left_alone() {
    build_internet
    home dropping desk 1
    watch_stun desk
    DARKROOM_STUN=off start_host desk Ada --internet
    start_host desk Ben
    start_host desk Cy --internet --bind 127.0.0.1
    eventually "$patience" has_reach Ada router-silent
    same 'packets to STUN servers' "$(packets_sent desk)" 0

    start_host desk Di --internet
    eventually "$patience" has_reach Di by-reply
    [ "$(packets_sent desk)" -gt 0 ] || fail "the counter does not count"
}

# It has several tries, because on a busy machine the router may be too slow to count as helping.
hosts_without_stun() {
    local before
    before=$(packets_sent desk)
    start_host desk Ada --internet
    eventually "$patience" has_reach Ada internet
    leave Ada
    [ "$(packets_sent desk)" = "$before" ]
}

router_helps() {
    build_internet
    home "$1" desk 1
    watch_stun desk
    eventually "$patience" hosts_without_stun
}

upnp_needs_no_stun() { router_helps upnp; }
nat_pmp_needs_no_stun() { router_helps nat_pmp; }

# Its name server never answers either.
stun_is_silent() {
    build_internet
    home dropping desk 1
    cover /etc/resolv.conf $'nameserver 203.0.113.53\noptions timeout:30 attempts:5'
    DARKROOM_STUN=stun.example,203.0.113.250:9 start_host desk Ada --internet
    timed 'to the verdict' await_reach Ada router-silent 192.168.1.10:28417
    timed 'leaving' leave Ada
}

ipv6_beside_ipv4() {
    build_internet
    home random desk 1
    plug desk eth1 internet 2001:db8:1::1/64 2001:db8:1::fe
    home ipv6 far 2
    start_listening_host desk Ada
    eventually "$patience" has_reach Ada random-ports
    start_bot far Ben "$(invite_of Ada)"
    await_win Ada Ben
}

run_scenarios replies.sh pasted_late wrong_replies_do_nothing outage return_to_the_seat \
    stun_is_left_alone upnp_needs_no_stun nat_pmp_needs_no_stun stun_is_silent ipv6_beside_ipv4
