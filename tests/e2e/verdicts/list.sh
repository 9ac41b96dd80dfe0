#!/usr/bin/env bash
# Prints how every shipped route ends, in the form of expected.txt.
set -euo pipefail
export LC_ALL=C
levels=$(dirname "$0")/../../../levels

cat <<'EOF'
# The tick and checksum on which every shipped route ends, with any compiler on any machine.
# If a line differs and its level and route do not, the simulation has changed: mend that instead.
# After changing a level or a route on purpose, renew this file from the repository's root:
#   PATH=build/bin:$PATH tests/e2e/verdicts/list.sh >tests/e2e/verdicts/expected.txt
EOF
for route in "$levels"/*/*.route; do
    level=${route%.route}
    printf '%s ' "${level#"$levels"/}"
    darkroom-level play "$level.level" "$route"
done
