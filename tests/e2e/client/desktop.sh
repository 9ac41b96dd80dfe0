#!/usr/bin/env bash
# The window on a small desktop, and keys in real layouts.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/e2e/window.sh
. "$repository/tests/e2e/window.sh"
{ command -v setxkbmap && command -v xclip; } >/dev/null || skip "needs setxkbmap and xclip"
start_display display 1280x720

# open SETXKBMAP-OPTION...
open() {
    setxkbmap -option '' "$@"
    start typist test-typist
    typist=$!
    focus_window '^Darkroom$'
}

# gives KEYS LINE: xdotool takes a number as a key's position. A key can come before the focus does.
gives() {
    eventually 20 press_and_find "$@"
}
press_and_find() {
    xdotool key "$1" sleep 0.1
    grep -q "^$2" typist.out
}

has_size() {
    xdotool search --onlyvisible --name '^Darkroom$' getwindowgeometry | grep -q "Geometry: $1"
}

caps_lock=66 control=37 v=55 period=60 three=12 keypad_two=88 keypad_enter=104
start clipboard xclip -quiet -selection clipboard <(echo -n pasted)

open us -option caps:swapescape
has_size 1137x639 || fail "the first window leaves no room for its frame"
gives $caps_lock back
gives $keypad_enter enter
gives $keypad_two 'digit 2'
xdotool search --onlyvisible --name '^Darkroom$' windowsize --sync 700 500
gives $three 'digit 3'
close_game "$typist"

open ru
has_size 700x500 || fail "the window's size is forgotten"
gives $control+$v 'text pasted'
close_game "$typist"

open us -variant dvorak
gives $control+$period 'text pasted'
close_game "$typist"

open fr
gives $three 'digit 3'
close_game "$typist"
