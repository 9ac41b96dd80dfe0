#!/usr/bin/env bash
# darkroom-level as scripts use it: what it prints, where, and how it exits.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

same() {
    diff -u "$1" - || fail "$1 is not as expected"
}

cat >gate.level <<'END'
name: Gate

############
#*...A.....#
#.L..A.l...#
############
#U.1.....u.#
############
END

expect 0 '^Usage: darkroom-level' darkroom-level --help
expect 0 '^Usage: darkroom-level' darkroom-level solve --help
expect 0 '^darkroom-level [0-9]' darkroom-level --version
expect 2 'give a command' darkroom-level
expect 2 "unknown command 'mend'" darkroom-level mend gate.level
expect 2 'missing' darkroom-level play gate.level
expect 2 'whole number' darkroom-level solve gate.level --states many
expect 2 'A to D' darkroom-level lightmap gate.level --open E

# check: a bad file hides no other, and only errors fail.
sed 's/1/./' gate.level >shut.level
sed '5s/l/?/' gate.level >bad.level
printf 'game: gravity-flip\n..x\n.x.\n' >corridor.level
printf 'game: gravity-flip\n..x\n.?.\n' >bad-corridor.level
expect 0 '^shut.level:4:6: warning: .*\[gate-without-plate\]$' darkroom-level check shut.level
expect 1 '^bad.level:5:8: unknown character' \
    darkroom-level check bad.level missing.level . gate.level corridor.level light-and-shadow/01
same expect.out <<'END'
gate.level: ok
corridor.level: ok
light-and-shadow/01: ok
END
[ "$(wc -l <expect.err)" = 3 ] || fail "not one error for each bad file"
expect 1 '^bad-corridor.level:3:2: ' darkroom-level check bad-corridor.level
dd if=/dev/zero of=huge.level bs=1000000 seek=50 count=0 2>/dev/null
expect 1 '^huge.level:1:1: .*larger than 64 KiB' darkroom-level check huge.level
expect 1 '^huge.level:1:1: .*larger than 4 MiB' darkroom-level play gate.level huge.level

# lightmap: one lamp lights what is within 220 px, which is 6 cells and not 7.
darkroom-level lightmap gate.level >shut.out
same shut.out <<'END'
############
#++++#-----#
#++++#-----#
############
#----------#
############
END
darkroom-level lightmap gate.level --open A | sed -n 2,3p >open.out
same open.out <<'END'
#+++++++---#
#+++++++---#
END

# play
printf '30 - R\n70 R R\n' >win.route
printf '2 - -\n' >idle.route
printf '25 - R\n200 R -\n' >dark.route
printf '2 - -\n3 X -\n' >bad.route
expect 0 '^won tick=[0-9]+ hash=[0-9a-f]+$' darkroom-level play gate.level win.route
expect 1 '^dissolved spirit=lumen tick=[0-9]+$' darkroom-level play gate.level dark.route
expect 1 '^bad.route:2:3: ' darkroom-level play gate.level bad.route
expect 0 '^won ' darkroom-level play light-and-shadow/02 light-and-shadow/02
expect 1 '^unfinished' darkroom-level play gate.level idle.route --trace
same expect.out <<'END'
1 70.00 70.00 1.000 38.00 134.00 1.000
2 70.00 70.00 1.000 38.00 134.00 1.000
unfinished tick=2
END

# solve
darkroom-level solve gate.level >solved.route 2>solve.err
expect 0 '^won ' darkroom-level play gate.level solved.route
darkroom-level solve gate.level 2>/dev/null | same solved.route
printf '9 J -\n' >leap.route
darkroom-level solve gate.level --after leap.route >after.route 2>solve.err
head -n 1 after.route | same leap.route
expect 0 '^won ' darkroom-level play gate.level after.route
expect 0 'won in' darkroom-level solve gate.level --after win.route
expect 1 'dissolves during' darkroom-level solve gate.level --after dark.route
expect 1 'gave up .*--states' darkroom-level solve gate.level --states 3
expect 1 'walled off' darkroom-level solve shut.level
[ ! -s expect.out ] || fail "a failed search printed a result"
grep -q '^shut.level:5:5: Lumen got as far as here, 3 cells' expect.err || fail "how far Lumen got"
grep -q 'Umbra reached the door' expect.err || fail "how far Umbra got"
printf '*L............l\n###############\nUu.............\n' >far.level
expect 1 'walled off.* light' darkroom-level solve far.level
printf '%s\n' '...*...' 'L.....l' '#.....#' '#.....#' '#.....#' '#######' 'Uu.....' >pit.level
expect 1 'tried every move' darkroom-level solve pit.level

# hint: its steps, added to the route one by one, win.
: >steps.route
for last in 'umbra x=[0-9]+ y=4' 'lumen x=7 y=2'; do
    expect 0 "^next spirit=$last\$" darkroom-level hint gate.level steps.route
    grep -v '^next' expect.out >>steps.route
done
expect 0 '^next spirit=' darkroom-level hint gate.level
expect 1 '^dead-end tick=[0-9]+$' darkroom-level hint gate.level dark.route
expect 1 '^unknown$' darkroom-level hint far.level
expect 1 'already won' darkroom-level hint gate.level win.route
expect 1 '^bad.route:2:3: ' darkroom-level hint gate.level bad.route

# measure: a lamp on the floor lights 220 px, and Lumen stops just short of that.
printf '*L....l.......\n##############\nU.....u.......\n' >brink.level
printf '54 R -\n46 - -\n60 - R\n' >brink.route
expect 0 '^ticks=15[0-9] shield=100% lumen=3[5-8]% umbra=3[5-7]% both=0% stops=1 fatal=1$' \
    darkroom-level measure brink.level brink.route
grep -q "^brink.level:1:7: Lumen's stop at tick 54 kills" expect.out || fail "the fatal stop"
expect 1 'does not win' darkroom-level measure gate.level dark.route

# audit: with a way over the gate, neither it nor its plate is needed, and nor is a spare lamp.
expect 0 '^gate.level: ok' darkroom-level audit gate.level corridor.level
expect 0 'cannot be won at all' darkroom-level audit shut.level
expect 1 '^bad.level:5:8: ' darkroom-level audit bad.level
cat >planted.level <<'END'
############
#....*.....#
#..........#
#....A.....#
#.L..A.l..o#
############
#U.1.....u.#
############
END
expect 1 'shortcut' darkroom-level audit planted.level gate.level
same expect.out <<'END'
planted.level:4:6: shortcut: the level can be won with gate group A shut for good
planted.level:5:11: shortcut: the level can be won with pushable lamp fixed in place
planted.level:7:4: shortcut: the level can be won with plate 1 dead
gate.level: ok (pieces: 2, given up: 0)
END
