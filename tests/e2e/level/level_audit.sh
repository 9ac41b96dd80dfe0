#!/usr/bin/env bash
# Light & Shadow cannot be won without any one of its pieces, and the audit settles that for each.
# The other chapters would take minutes, and are only searched for a way round that makes a level
# easy: run the audit on one by hand after changing it.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

glance=1000

for route in "$repository"/levels/*/*.route; do
    level=${route%.route}.level
    if [[ $level == */light-and-shadow/* ]]; then
        expect 0 ': ok .*given up: 0\)$' darkroom-level audit "$level"
    else
        expect 0 ': ok ' darkroom-level audit --states "$glance" "$level"
    fi
done

# planted NUMBER EDIT FINDING: the audit finds a shortcut that is edited into a level.
planted() {
    sed -E "$2" "$repository/levels/light-and-shadow/$1.level" >planted.level
    expect 1 "shortcut: .* won with $3" darkroom-level audit --states 30000 planted.level
}

# A plate that opens nothing.
planted 02 '/^#/ s/\.u/4u/' 'plate 4 dead'
# A torch for Lumen, whose door is too deep in the dark for her to leave the lamp behind.
planted 02 '/^#/ s/\.L\./tL./' 'pushable lamp fixed'
# A gate that stops short of the ceiling.
planted 13 's/^##\.{9}A/##........../' 'gate group A shut'
