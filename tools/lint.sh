#!/usr/bin/env bash
# Runs clang-format, clang-tidy, shellcheck, ESLint and tsc over all code, or over the files named.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ $# -eq 0 ]; then
    mapfile -t files < <(find client common deploy server tests tools -name node_modules -prune \
        -o \( -name '*.[ch]' -o -name '*.sh' -o -name '*.js' \) -print)
    set -- run .ci/run "${files[@]}"
fi
matching() { printf '%s\n' "${@:2}" | { grep -E "$1" || true; }; }

cmake --preset default >/dev/null
matching '\.[ch]$' "$@" | xargs -r clang-format --dry-run --Werror
matching '(\.sh|^run|/run)$' "$@" | xargs -r shellcheck --external-sources

node_tools=tests/support/browser
matching '\.js$' "$@" |
    xargs -r "$node_tools/node_modules/.bin/eslint" --config "$node_tools/eslint.config.js"
"$node_tools/node_modules/.bin/tsc" --checkJs --project client/platform

tidy() {
    xargs -r -n 4 -P "$(nproc)" clang-tidy --quiet "$@" 2>&1 | { grep -v ' generated\.$' || true; }
}
# clang-tidy has no headers of Windows, and those of the browser only once that has been built.
matching '\.c$' "$@" | sed '\|deploy/windows/|d; /_windows.c$/d; /browser/d' | tidy -p build
[ ! -d build/web/site ] || matching 'browser.*\.c$' "$@" |
    tidy -p build/web --extra-arg={--target=wasm32-unknown-emscripten,--sysroot="$(em-config CACHE)/sysroot"}
echo "lint: clean"
