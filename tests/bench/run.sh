#!/usr/bin/env bash
# Runs every benchmark, or those named, one after the other.
set -euo pipefail
cd "$(dirname "$0")/../.."
[ $# -gt 0 ] || set -- '*'

for pattern in "$@"; do
    # shellcheck disable=SC2231 # the pattern is meant to expand
    for bench in build/tests/bin/bench-$pattern; do
        printf '\n== %s\n' "${bench##*/bench-}"
        "$bench"
    done
done
