#!/usr/bin/env bash
# Runs clang-format, clang-tidy and shellcheck over all code, or over the files named.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ $# -eq 0 ]; then
    mapfile -t files < <(find client common deploy server tests tools -name '*.[ch]' -o -name '*.sh')
    set -- run .ci/run "${files[@]}"
fi
matching() { printf '%s\n' "${@:2}" | { grep -E "$1" || true; }; }

cmake --preset default >/dev/null
matching '\.[ch]$' "$@" | xargs -r clang-format --dry-run --Werror
matching '(\.sh|^run|/run)$' "$@" | xargs -r shellcheck --external-sources
# clang-tidy has no headers of Windows or of the browser.
matching '\.c$' "$@" | sed '\|deploy/windows/|d; /_windows.c$/d; /_browser.c$/d' |
    xargs -r -n 4 -P "$(nproc)" clang-tidy -p build --quiet 2>&1 |
    { grep -v ' generated\.$' || true; }
echo "lint: clean"
