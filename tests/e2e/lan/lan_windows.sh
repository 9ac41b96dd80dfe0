#!/usr/bin/env bash
# The real game, in real windows and with real keys, on a local network and behind a router.
# shellcheck source=tests/e2e/lan/homes.sh
source "$(dirname "$0")/homes.sh"
# shellcheck source=tests/e2e/window.sh
source "$repository/tests/e2e/window.sh"

declare -A displays=()

# An X server that cannot see the machine's own would take over their sockets' names.
hide_displays() {
    install -d -m 1777 /tmp/.X11-unix
    mount -t tmpfs -o mode=1777 tmpfs /tmp/.X11-unix
}

# start_game HOST NAME [ARGUMENT...]: each host has a display of its own.
start_game() {
    [ ${#displays[@]} -gt 0 ] || hide_displays
    if [ -z "${displays[$1]:-}" ]; then
        start_display "$1-display" 640x360
        displays[$1]=$DISPLAY
    fi
    at "$1" start_on "$1" "$2" darkroom "${@:3}"
    at "$1" focus_window Darkroom
}

# at HOST COMMAND...: runs it on that host's display.
at() {
    DISPLAY=${displays[$1]} "${@:2}"
}

press() {
    at "$1" xdotool key --delay 100 "${@:2}"
}

# stroll HOST NAME HOST NAME: both walk to their doors.
stroll() {
    local host
    for host in "$1" "$3"; do
        at "$host" focus_window '^Stroll'
        at "$host" xdotool keydown Right
    done
    await "$2" '^won tick='
    await "$4" "^$(grep -m 1 ^won "$2.out")\$"
}

# The kernel counts a datagram when the program takes it, so after a few the list is on show.
has_read_answers() {
    [ "$(on "$1" grep '^Udp: [0-9]' /proc/net/snmp | cut -d ' ' -f 2)" -ge 3 ]
}

let_in() {
    at "$1" has_window '^Stroll' && return
    press "$1" Return
    sleep 0.5
    return 1
}

find_knock_and_win() {
    plug desk eth0 home 192.168.1.10/24
    plug sofa eth0 home 192.168.1.11/24
    start_game desk Ada host --lan --level "$level"
    await Ada '^darkroom://192.168.1.10:28417/'
    grep -q 'Open to this network only' Ada.err || fail "no word of who can join"

    start_game sofa Ben
    press sofa Down Right Return
    eventually "$patience" has_read_answers sofa
    press sofa Down Down Return
    eventually "$patience" let_in desk
    stroll desk Ada sofa Ben
    leave Ben
    leave Ada
}

invite_through_a_router() {
    public_router box
    router other internet 203.0.113.2/24
    behind box desk 10
    behind box sofa 11
    behind other far 20
    start_game desk Ada host --level "$level"
    await Ada '^darkroom://203.0.113.1:28417/.*/192.168.1.10:28417$'
    invite=$(tail -n 1 Ada.out)

    start_game far Ben join "$invite"
    stroll desk Ada far Ben
    leave Ben
    start_on sofa Cy test-player --join "$invite"
    await Cy '^reach '

    same mappings "$(mappings box)" '2 28417 192.168.1.10:28417'
    timed 'quitting' leave Ada
    same 'mappings after quitting' "$(mappings box)" ''
}

# The window plays a whole level while its question to the router hangs, and STUN is silent.
router_hangs() {
    export DARKROOM_STUN=203.0.113.250:9,203.0.113.251:9
    public_router box
    hang box
    behind box desk 10
    behind box sofa 11
    start_game desk Ada host --level "$level"
    await Ada '^darkroom://192.168.1.10:28417/'
    grep -q 'no router answered' Ada.err || fail "no word of the router"
    await trickle asked
    start_guest sofa Ben --join "$(<Ada.out)"
    at desk focus_window '^Stroll'
    at desk xdotool keydown Right
    await Ada '^won tick='
    timed 'quitting' leave Ada
}

# has_title WINDOW PATTERN
has_title() {
    xdotool getwindowname "$1" | grep -Eq "$2"
}

# press_in WINDOW KEY
press_in() {
    xdotool windowfocus --sync "$1" key --delay 100 "$2"
}

# paste_until_in HOST_WINDOW GUEST_WINDOW
paste_until_in() {
    has_title "$2" '^Stroll' && return
    press_in "$2" c
    sleep 0.5
    press_in "$1" v
    sleep 1
    return 1
}

# The two share a display, whose clipboard stands for their chat.
reply_by_clipboard() {
    build_internet
    home noting desk 1
    home provider far 2
    start_game desk Ada host --level "$level"
    export DISPLAY=${displays[desk]}
    local host guest
    host=$(xdotool getwindowfocus)
    await Ada '^darkroom://203.0.113.1:28417/.*/reply$'
    start_on far Ben darkroom join "$(<Ada.out)"
    reply_of Ben >/dev/null
    guest=$(xdotool search --onlyvisible --name Darkroom | grep -vx "$host")
    eventually "$patience" paste_until_in "$host" "$guest"
    leave Ben
    leave Ada
}

reply_by_terminal() {
    build_internet
    home dropping desk 1
    home dropping far 2
    hide_displays
    start_display display 640x360
    start_listening desk Ada darkroom host --level "$level"
    await Ada '/reply$'
    start_bot far Ben "$(<Ada.out)"
    reply_of Ben >Ada.in
    focus_window '^Stroll'
    leave Ada
}

has_sent() {
    [ "$(packets_sent "$1")" -gt 0 ]
}

# For three times as long as discovery rests between its questions.
is_quiet() {
    local before
    before=$(packets_sent "$1")
    sleep 1.5
    [ "$(packets_sent "$1")" = "$before" ]
}

nothing_unasked() {
    router box internet 203.0.113.1/24
    behind box desk 10
    count_sent desk

    start_game desk same-screen
    press desk Return
    at desk focus_window '^Parting Ways'
    at desk xdotool keydown d keydown Right
    eventually 60 at desk enter_until has_window '^Borrowed Light'
    at desk xdotool keyup d keyup Right
    leave same-screen

    start_game desk flip flip
    press desk f f a f
    eventually "$patience" grep -qs gravity-flip-best desk/progress.txt
    leave flip

    start_game desk loopback host --bind 127.0.0.1
    await loopback '^darkroom://127.0.0.1:28417/'
    leave loopback
    same 'packets sent' "$(packets_sent desk)" 0

    start_game desk menus
    press desk Down Right Return
    eventually "$patience" has_sent desk
    press desk Escape
    eventually "$patience" is_quiet desk
    leave menus
}

run_scenarios lan_windows.sh find_knock_and_win invite_through_a_router router_hangs \
    reply_by_clipboard reply_by_terminal nothing_unasked
