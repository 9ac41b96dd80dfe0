#!/usr/bin/env bash
# No shipped level can be won without one of its pieces. A level that has a spare piece is no harder
# without it, so each search gets twice the states that winning the whole level took. To stay quick
# under the sanitizers, the hardest get only enough for a way round that makes them easy; run the
# audit without --states after changing a level.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

affordable=3000
glance=1000

budget_for() {
    if darkroom-level solve "$1" --states "$affordable" >/dev/null 2>solve.err; then
        echo $((2 * $(grep -Eo '[0-9]+ states' solve.err | cut -d' ' -f1)))
    else
        echo "$glance"
    fi
}

for route in "$repository"/levels/*/*.route; do
    level=${route%.route}.level
    expect 0 ': ok ' darkroom-level audit --states "$(budget_for "$level")" "$level"
done

# On such a budget it does see a spare piece: here a plate that opens nothing.
for number in 02 03; do
    sed -E '/^#/ s/\.u/4u/' "$repository/levels/light-and-shadow/$number.level" >spare.level
    expect 1 'won with plate 4 dead' \
        darkroom-level audit --states "$(budget_for spare.level)" spare.level
done
