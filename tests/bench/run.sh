#!/usr/bin/env bash
# Runs every benchmark, or those named, one after the other.
set -euo pipefail
cd "$(dirname "$0")/../.."
[ $# -gt 0 ] || set -- '*'

# Some measure the first release too, which the tests know how to build from the history.
if [ -z "${DARKROOM_RELEASE_1:-}" ]; then
    ctest --test-dir build --tests-regex release_1_build --quiet
    [ ! -d build/releases/1/bin ] || export DARKROOM_RELEASE_1=$PWD/build/releases/1/bin
fi

for pattern in "$@"; do
    # shellcheck disable=SC2231 # the pattern is meant to expand
    for bench in build/tests/bin/bench-$pattern; do
        printf '\n== %s\n' "${bench##*/bench-}"
        "$bench"
    done
done
