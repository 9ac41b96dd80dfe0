#!/usr/bin/env bash
# What darkroom says before it opens a window, and when it cannot.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR=$scratch DBUS_SESSION_BUS_ADDRESS=disabled:

expect 0 'darkroom play' darkroom --help
expect 0 '^darkroom [0-9]+\.[0-9]+\.[0-9]+' darkroom --version
expect 0 '--record FILE' darkroom play --help
expect 2 'plya' darkroom plya
expect 2 'record' darkroom play --record
expect 2 '--help' darkroom play one two

printf '#####\n#L?l#\n#U.u#\n#####\n' >bad.level
expect 1 '^bad.level:2:3: ' darkroom play bad.level
expect 1 'light-and-shadow/99' darkroom play light-and-shadow/99

# Only where SDL has no other way to a screen, as it has on a Linux console, macOS and Windows.
if [ "$(uname)" = Linux ] && [ ! -e /dev/dri ]; then
    expect 1 'needs a display' timeout 60 darkroom
    expect 1 'darkroom flip --text' timeout 60 darkroom play light-and-shadow/01
fi
[ ! -e "$DARKROOM_HOME" ] || fail "something was saved"
