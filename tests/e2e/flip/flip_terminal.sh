#!/usr/bin/env bash
# Gravity Flip with no display, as a script and as a person use it.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"
unset DISPLAY WAYLAND_DISPLAY LANGUAGE LC_MESSAGES
export LC_ALL=C.UTF-8

# moves LETTERS: a line for each `a` or `f`.
moves() { grep -o '[af]' <<<"$1" | sed 's/^a$/advance/; s/^f$/flip-advance/'; }
line() { sed -n "$1p" game.out; }
is() { [ "$1" = "$2" ] || fail "got $1, not $2"; }
has() { [[ $1 == *"$2"* ]] || fail "no '$2' in $1"; }

whole_run='ffaf afff fafaf aafff fffaff'
opening='{"phase":"playing","level":1,"column":1,"side":"floor","gravity":"down","score":0,"failures":0,"path":["floor"],"obstacles":[null,"floor","ceiling","ceiling","floor"]}'

# Every line gets an answer, and one that is no action changes nothing.
{
    printf '\n  \ndance\nadvance\0\n\xff\n'
    head -c 100000 /dev/zero | tr '\0' x
} | darkroom flip --json >game.out
is "$(wc -l <game.out)" 7
is "$(sort -u game.out)" "$opening"
[ ! -e "$DARKROOM_HOME" ] || fail "there was nothing to save"

printf '%s\r\n' advance ADVANCE ' Flip + Advance ' advance flip-advance restart |
    darkroom flip --json >game.out
is "$(line 2)" "${opening/\"failures\":0/\"failures\":1}"
is "$(line 3)" "$(line 2)"
has "$(line 4)" '"column":2,"side":"ceiling","gravity":"up","score":0,"failures":1,"path":["floor","ceiling"],'
has "$(line 5)" '"phase":"deadlocked","level":1,"column":2,'
is "$(line 6)" "$(line 5)"
is "$(line 7)" "$opening"

moves "$whole_run a" | darkroom flip --json >game.out
is "$(line 26)" '{"phase":"complete","level":5,"column":7,"side":"ceiling","gravity":"up","score":1000,"failures":0,"path":["floor","ceiling","floor","ceiling","ceiling","floor","ceiling"],"obstacles":[null,"floor","ceiling","floor","floor","ceiling","floor"]}'
is "$(line 25)" "$(line 26)"
grep -qx 'gravity-flip-best: 1000' "$DARKROOM_HOME/progress.txt" || fail "the score was not saved"

# An answer comes before the input ends.
coproc game { darkroom flip --json; }
started+=($!)
echo flip-advance >&"${game[1]}"
read -r -t 60 answer <&"${game[0]}" && read -r -t 60 answer <&"${game[0]}"
has "$answer" '"column":2'

{
    moves afa
    echo ' Restart'
    moves "$whole_run"
} | darkroom flip --text >game.out
is "$(wc -l <game.out)" 29
has "$(line 1)" 'column 1 of 5, you are on the floor with gravity down, and the next obstacle is on the floor.'
has "$(line 2)" Blocked
has "$(line 3)" 'on the ceiling with gravity up, and the next obstacle is on the ceiling.'
has "$(line 4)" Deadlocked
has "$(line 5)" Restarted
has "$(line 29)" 'Complete, with a score of 1000'
has "$(env LC_ALL=zh_TW.UTF-8 darkroom flip --text </dev/null)" '下一個障礙在地面上'

# Trouble with saved data is told on standard error, and the game goes on.
echo 'format: 1' >"$DARKROOM_HOME/progress.txt"
darkroom flip --json </dev/null >game.out 2>game.err
is "$(cat game.out)" "$opening"
has "$(cat game.err)" progress.txt.damaged-1

is "$(darkroom flip --text --json </dev/null)" "$opening"
expect 2 colour darkroom flip --colour
