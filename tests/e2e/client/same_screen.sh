#!/usr/bin/env bash
# Two players at one real window.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/e2e/window.sh
. "$repository/tests/e2e/window.sh"
start_display display

# Keys pressed before a window has taken the focus are lost, so this presses afresh.
walk_right_until() {
    xdotool keydown Right keydown d sleep 0.5 keyup Right keyup d
    "$@"
}

# From the title screen, level 1 is won by both walking to the right, and is remembered.
start game darkroom
game=$!
focus_window '^Darkroom$'
eventually 60 enter_until has_window '^Parting Ways'
eventually 120 walk_right_until grep -qs light-and-shadow/01 "$DARKROOM_HOME/progress.txt"
eventually 60 enter_until has_window '^Borrowed Light'
close_game "$game" || fail "the game ended badly"

start game env LC_ALL=zh_CN.UTF-8 darkroom play
game=$!
has_chinese_title() {
    xdotool search --onlyvisible --name Darkroom getwindowname 2>/dev/null | grep -q 借光
}
eventually 60 has_chinese_title
close_game "$game" || fail "the game ended badly"

# An author's file is loaded again when saved, and a mistake in it does not end the game.
write_level() {
    printf 'name: %s\n#######\n#..*..#\n#%s#\n#######\n#U...u#\n#######\n' "$1" "$2" >mine.level
}
write_level Draft 'L.#.l'
start game darkroom play mine.level --record mine.route
game=$!
focus_window '^Draft'
write_level Typo 'L.?.l'
eventually 30 grep -q '^mine.level:4:4: ' game.err
write_level Final 'L...l'
eventually 30 has_window '^Final'

# The recorded route proves the level.
eventually 60 walk_right_until test -s mine.route
close_game "$game" || fail "the game ended badly"
expect 0 '^won tick=' darkroom-level play mine.level mine.route

# A route that cannot be written is said, and shows in the exit status.
start game darkroom play mine.level --record no/such/folder/mine.route
game=$!
focus_window '^Final'
eventually 60 walk_right_until grep -q 'cannot write no/such/folder' game.err
if close_game "$game"; then fail "exit 0 without the route"; fi
