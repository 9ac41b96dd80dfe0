#!/usr/bin/env bash
# Each man page names the same options as its program's --help.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"

options() { grep -oE -- '--[a-z][a-z-]*' | grep -vxE -- '--(help|version)' | sort -u; }

# compare PROGRAM [COMMAND...]: the commands are those with a --help of their own.
compare() {
    local command
    "$1" --help >help.txt
    for command in "${@:2}"; do "$1" "$command" --help >>help.txt; done
    options <help.txt >from-help
    sed 's/\\-/-/g' "$repository/deploy/unix/man/$1.6" | options >from-page
    diff -u from-help from-page || fail "deploy/unix/man/$1.6 is out of date"
}

compare darkroom play edit host join flip
compare darkroom-server
compare darkroom-level
compare darkroom-bot
