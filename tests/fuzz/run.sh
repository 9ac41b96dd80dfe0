#!/usr/bin/env bash
# Runs each built fuzz target for SECONDS, starting from its seed corpus.
# usage: tests/fuzz/run.sh SECONDS [NAME...]
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=$1
shift
[ $# -gt 0 ] || set -- '*'

for pattern in "$@"; do
    # shellcheck disable=SC2231 # the pattern is meant to expand
    for fuzzer in build/fuzz/tests/bin/fuzz-$pattern; do
        name=${fuzzer##*/fuzz-}
        found=build/fuzz/found/$name
        mkdir -p "$found"
        mapfile -t seeds < <(find tests/fuzz -type d -path "*/corpus/$name")
        if ! "$fuzzer" -max_total_time="$seconds" -timeout=10 -close_fd_mask=3 -artifact_prefix="$found-" \
            "$found" "${seeds[@]}" >"$found.log" 2>&1; then
            tail -n 60 "$found.log"
            exit 1
        fi
        echo "fuzz/$name: $(tail -n 1 "$found.log")"
    done
done
