#!/usr/bin/env bash
# What `./run web` does: builds the browser client, and prints its folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tools/packages.sh
. "$root/tools/packages.sh"
work=$root/build/web

need web
"$root/deploy/web/libraries.sh"

[ -d "$work/site" ] || echo "Building Darkroom for the browser; the first time takes two minutes." >&2
cd "$root"
{ cmake --preset web && cmake --build "$work" --parallel "$(nproc)"; } >"$work/game.log" 2>&1 ||
    { tail -n 30 "$work/game.log" >&2; exit 1; }
echo "$work/site"
