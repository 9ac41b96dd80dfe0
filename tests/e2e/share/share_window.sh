#!/usr/bin/env bash
# The game, given a level's code or file.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/e2e/window.sh
. "$repository/tests/e2e/window.sh"
start_display display

printf 'name: Hall\n######\n#.*..#\n#L..l#\n######\n#U..u#\n######\n' >hall.level
code=$(darkroom-level share hall.level)

for level in hall.level "$code"; do
    start game darkroom "$level"
    focus_window '^Hall - Darkroom$'
    close_game $!
done
[ ! -e "$DARKROOM_HOME/levels" ] || fail "playing a level kept it"

# edit_makes FILE [LEVEL]
edit_makes() {
    start game darkroom edit "${@:2}"
    focus_window 'Darkroom$'
    close_game $!
    expect 0 ': ok$' darkroom-level check "$DARKROOM_HOME/levels/$1"
}
edit_makes 'New level.level'
edit_makes 'Parting Ways (copy).level' light-and-shadow/01
edit_makes Hall.level "$code"
cmp hall.level "$DARKROOM_HOME/levels/Hall.level" || fail "the code's level was changed"

expect 1 '^missing.level: cannot be read' darkroom edit missing.level
expect 1 '^code: the end of this code is missing' darkroom play "${code:0:40}"
