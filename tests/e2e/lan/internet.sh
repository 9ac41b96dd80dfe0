#!/usr/bin/env bash
# Playing through a dedicated server, and finding it.
# shellcheck source=tests/e2e/lan/network.sh
source "$(dirname "$0")/network.sh"

two_homes() {
    on_internet cloud 100
    router east internet 203.0.113.1/24
    router west internet 203.0.113.2/24
    behind east desk 10
    behind west sofa 10
}

play_through() {
    start_host desk Ada --server "$1"
    await_reach Ada internet "$2"
    start_guest sofa Ben --join "$(invite_of Ada)"
}

separate_nats() {
    two_homes
    cover /etc/hosts '203.0.113.100 games.example'
    start_dedicated cloud
    start_host desk Ada --server games.example
    await Ada '^reach internet darkroom://games.example:28417/'
    start_guest sofa Ben --join "$(invite_of Ada)"
    await_win Ada Ben
}

# The guest's router gets a new outside address, and forgets every mapping. The host is held still
# meanwhile, so that the level cannot end first.
mapping_changes() {
    level=light-and-shadow/01 route=light-and-shadow/01
    two_homes
    start_dedicated cloud
    play_through 203.0.113.100 203.0.113.100:28417
    await Ben '^under way'
    kill -STOP "${id[Ada]}"
    ip -n west address del 203.0.113.2/24 dev wan
    ip -n west address add 203.0.113.3/24 dev wan
    kill -CONT "${id[Ada]}"
    await_win Ada Ben
    await Ben '^reconnections [1-9]'
}

# Bound to any address, the server answers from its first, and the players follow it there.
second_address() {
    on_internet cloud 100
    ip -n cloud address add 203.0.113.101/24 dev eth0
    on_internet desk 1
    on_internet sofa 2
    start_dedicated cloud
    start_host desk Ada --server 203.0.113.101
    start_guest sofa Ben --join "$(invite_of Ada)"
    await_win Ada Ben
}

# A NAT drops an answer that comes from another address than was asked, so this needs --bind.
second_address_through_nats() {
    two_homes
    ip -n cloud address add 203.0.113.101/24 dev eth0
    start_dedicated cloud --bind 203.0.113.101
    play_through 203.0.113.101 203.0.113.101:28417
    await_win Ada Ben
}

says_name_not_found() {
    local lost='name not found: nowhere.example' name
    start_on desk party test-player --server nowhere.example
    start_on desk bot darkroom-bot host --server nowhere.example --level "$level" --route "$route"
    start_on desk status darkroom-server status nowhere.example
    for name in party bot status; do
        await_exit "$name" 1
        grep -q "$lost" "$name.out" "$name.err" || fail "$name does not say '$lost'"
    done
}

no_name_server() {
    on_internet desk 1
    timed 'to the message and the exit' says_name_not_found
}

# The system's resolver would wait for it for two and a half minutes.
silent_name_server() {
    on_internet desk 1
    on_internet names 53
    on names nft 'add table ip t; add chain ip t c { type filter hook input priority 0; policy drop; }'
    cover /etc/resolv.conf $'nameserver 203.0.113.53\noptions timeout:30 attempts:5'
    count_sent desk
    timed 'to the message and the exit' says_name_not_found
    [ "$(packets_sent desk)" -gt 0 ] || fail "the name server was never asked"
}

run_scenarios internet.sh separate_nats mapping_changes second_address second_address_through_nats \
    no_name_server silent_name_server
