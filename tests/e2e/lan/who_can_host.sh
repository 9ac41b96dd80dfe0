#!/usr/bin/env bash
# Runs every cell of the manual's table of who can host for whom. Each row is a scenario, in which
# one computer hosts a room for each kind of friend.
# shellcheck source=tests/e2e/lan/homes.sh
source "$(dirname "$0")/homes.sh"

friends=(dropping noting provider random no_udp ipv6)

# why_not REACH FRIEND: what the friend must be told.
why_not() {
    case $1/$2 in
    ipv6-only/*) echo 'only by IPv6' ;;
    */ipv6) echo 'has IPv6 only' ;;
    by-reply/random) echo 'a new port for every destination' ;;
    by-reply/no_udp) echo 'UDP is blocked' ;;
    *) echo 'only on its own network' ;;
    esac
}

# row KIND TITLE REACH: the host must come to say REACH.
row() {
    local cells i friend
    IFS='|' read -r -a cells < <(sed -n "s/^| $2 | //; T; s/ *| */|/gp" "$repository/docs/hosting.md")
    same "cells in the row '$2'" ${#cells[@]} ${#friends[@]}

    build_internet
    home "$1" desk 1
    for i in "${!friends[@]}"; do home "${friends[i]}" "far$i" $((i + 2)); done
    for friend in "${friends[@]}"; do
        start_listening_host desk "for-$friend"
        # miniupnpd hears nobody else while it forwards a port.
        [ "$3" != internet ] || eventually "$patience" has_reach "for-$friend" internet
    done
    for i in "${!friends[@]}"; do
        eventually "$patience" has_reach "for-${friends[i]}" "$3"
        start_bot "far$i" "${friends[i]}" "$(invite_of "for-${friends[i]}")"
    done
    for i in "${!friends[@]}"; do
        [ "${cells[i]}" != reply ] || reply_of "${friends[i]}" >"for-${friends[i]}.in"
    done
    for i in "${!friends[@]}"; do check_cell "$3" "${friends[i]}" "${cells[i]}"; done
}

# check_cell REACH FRIEND CELL
check_cell() {
    [ "$3" = reply ] || ! grep -q darkroom-reply: "$2.err" || fail "$2 made a reply in vain"
    if [ "$3" = no ]; then
        await_exit "$2" 1
        grep -q "$(why_not "$1" "$2").*use a server" "$2.err" || fail "$2 is not told why"
        return
    fi
    await_win "$2" "for-$2"
    await_exit "$2" 0
    local line=udp
    [[ $3 != *TCP ]] || line=tcp
    grep -q " line=$line" "$2.err" || fail "$2 did not play by $line"
}

upnp() { row upnp 'a router with UPnP' internet; }
nat_pmp() { row nat_pmp 'a router with NAT-PMP only' internet; }
dropping() { row dropping 'a router that drops what comes unasked' by-reply; }
noting() { row noting 'one that does not' by-reply; }
provider() { row provider "a provider's NAT too" by-reply; }
random() { row random 'a router with random ports' random-ports; }
no_udp() { row no_udp 'UDP blocked' router-silent; }
ipv6() { row ipv6 'IPv6 only' ipv6-only; }

run_scenarios who_can_host.sh upnp nat_pmp dropping noting provider random no_udp ipv6
