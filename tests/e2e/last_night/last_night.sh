#!/usr/bin/env bash
# The last level punishes doing things in the wrong order. Each route beside this script stops just
# after a choice that cannot be undone, with both spirits alive.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"

level=light-and-shadow/18
openings=$repository/tests/e2e/last_night

can_be_won_after() {
    darkroom-level solve "$level" --after "$openings/$1.route" >"$1.route" 2>solve.err ||
        fail "no route after $1"
    expect 0 '^won ' darkroom-level play "$level" "$1.route"
}

# The search must run out of ways on: one that only ran out of states would show nothing.
is_lost_after() {
    expect 1 '^unfinished ' darkroom-level play "$level" "$openings/$1.route"
    expect 1 'tried every move|walled off' darkroom-level solve "$level" --after "$openings/$1.route"
}

# Only the lamp on the shaft's side of the pit can be taken down, so the other is the one to give up.
can_be_won_after far_lamp_in_pit
is_lost_after near_lamp_in_pit

# Both of these end with the second lamp on the last floor. Only one has used it to reach plate 3.
can_be_won_after ledge_before_shaft
is_lost_after shaft_before_ledge

# A hint sees the same, and the tick that it names can be won from.
for opening in near_lamp_in_pit shaft_before_ledge; do
    expect 1 '^dead-end tick=[1-9][0-9]+$' darkroom-level hint "$level" "$openings/$opening.route"
    cat "$openings/$opening.route" - <<<"rewind $(cut -d= -f2 expect.out)" >rewound.route
    expect 0 '^next spirit=' darkroom-level hint "$level" rewound.route
done
