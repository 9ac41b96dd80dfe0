#!/usr/bin/env bash
# Gravity Flip in a real window, with real keys. The saved best score shows how far a run got.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/e2e/window.sh
source "$repository/tests/e2e/window.sh"

start_display display
start game darkroom flip
game=$!
focus_window '^Darkroom$'
xdotool getwindowfocus windowsize --sync 390 440

press() { xdotool key --delay 40 "$@"; }
best_is() { grep -qsx "gravity-flip-best: $1" "$DARKROOM_HOME/progress.txt"; }

# Keys pressed before the window has taken the focus are lost, so this starts afresh each time.
clear_first_level() {
    press r f f a f
    sleep 0.3
    best_is 200
}
eventually 60 clear_first_level

# A deadlock, and the way out of it.
press r a f a f a f
press r f f Right f

# A held key acts once: a second step would be a bump, and the next bump the end.
xdotool keydown a sleep 1 keyup a
press f a f f
eventually 60 best_is 400

# The buttons, by Tab, Enter and Space.
press Tab Tab Return shift+Tab space Tab space shift+Tab Return Tab Return
eventually 60 best_is 600

press shift+Tab shift+Tab a a f f f f f f a f f
eventually 60 best_is 1000

if [ -d "/proc/$game/net" ]; then
    for socket in $(find "/proc/$game/fd" -lname 'socket:*' -printf '%l\n' | tr -dc '0-9\n'); do
        ! grep -qsw "$socket" "/proc/$game/net/"{udp,tcp}{,6} ||
            fail "playing alone opened a network socket"
    done
fi
close_game "$game" || fail "the game ended with status $?"
