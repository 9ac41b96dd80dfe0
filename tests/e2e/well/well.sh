#!/usr/bin/env bash
# The Well is about order: once its lamp is dropped, whatever was left undone stays undone.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"

level=light-and-shadow/07

# Lumen pushes the lamp to the brink, and by its light jumps over the well to the plate.
cat >plate-first.route <<'END'
127 R -
3 - -
12 RJ -
19 - -
20 RJ -
49 R -
5 - -
END

# She pushes it straight in.
cat >lamp-first.route <<'END'
165 R -
60 - -
END

# Nobody has dissolved, so it is the order alone that decides.
for route in *.route; do
    expect 1 '^unfinished' darkroom-level play "$level" "$route"
done

darkroom-level solve "$level" --after plate-first.route >solved.out 2>solved.err ||
    fail "no route after the plate"
expect 0 '^won' darkroom-level play "$level" solved.out

expect 1 'tried every move' darkroom-level solve "$level" --after lamp-first.route
