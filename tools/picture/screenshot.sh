#!/usr/bin/env bash
# Remakes docs/screenshot.png, the picture that opens the README. Run `./run build` first.
set -euo pipefail
cd "$(dirname "$0")/../.."

cmake --build build --target darkroom-picture >/dev/null
build/tools/picture/darkroom-picture light-and-shadow/05 docs/screenshot.png \
    --tick 420 --width 1600 --height 900
