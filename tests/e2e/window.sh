# shellcheck shell=bash
# Real windows with real key presses, for scripts that have sourced lib.sh.

{ command -v Xvfb && command -v xdotool; } >/dev/null || skip "needs Xvfb and xdotool"

# The software renderer keeps OpenGL out, whose drivers are slow under Xvfb and leak at exit. No
# session bus is used either: libdbus leaks too, and the desktop's input method would take the keys.
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8 XMODIFIERS=@im=none DBUS_SESSION_BUS_ADDRESS=disabled:
unset WAYLAND_DISPLAY

# start_display NAME [WIDTHxHEIGHT]: starts an X server, and sets DISPLAY to it. A display has one
# keyboard, so two players at once need one each.
start_display() {
    start "$1" Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 "${2:-800x450}x24"
    eventually 30 test -s "$1.out"
    DISPLAY=:$(<"$1.out")
    export DISPLAY
}

# has_window PATTERN: a window's title matches. In a level it is "NAME - Darkroom".
has_window() {
    xdotool search --onlyvisible --name "$1" >/dev/null 2>&1
}

take_keyboard() {
    xdotool search --onlyvisible --name "$1" windowfocus --sync 2>/dev/null
}

# focus_window PATTERN: waits for the window, and gives it the keyboard.
focus_window() {
    eventually 60 take_keyboard "$1"
}

# enter_until COMMAND...: for `eventually`. Presses Enter, unless the command succeeds already.
enter_until() {
    "$@" || { xdotool key Return sleep 0.5 && "$@"; }
}

# close_game ID: asks the game to quit, as the desktop would, and passes on its exit status.
close_game() {
    kill "$1"
    wait "$1"
}
