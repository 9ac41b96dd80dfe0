#!/usr/bin/env bash
# The programs call nothing that is newer than the oldest library that the build accepts. Debian's
# packages say in which version each function first appeared.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"

command -v dpkg-query >/dev/null || skip "needs Debian's lists of symbols"
for program in darkroom darkroom-server darkroom-bot darkroom-level; do
    nm --dynamic --undefined-only "$(command -v $program)"
done | sed 's/.* //; s/@.*//' | sort -u >called

# check MODULE PACKAGE
check() {
    local oldest version symbol
    oldest=$(grep -oP "[ \"]$1>=\K[0-9.]+" "$repository/tools/cmake/Dependencies.cmake") ||
        fail "the build states no oldest version of $1"
    dpkg-query --control-show "$2:$(dpkg --print-architecture)" symbols >listed 2>/dev/null ||
        skip "needs the package $2"
    awk -F'[ @]' 'NR == FNR { called[$0]; next } $2 in called { print $4, $2 }' called listed >used
    [ -s used ] || fail "nothing of $2 is called"
    read -r version symbol < <(sort --version-sort used | tail -n 1)
    dpkg --compare-versions "${version%%[+~-]*}" le "$oldest" ||
        fail "$symbol needs $1 $version, and the build accepts $oldest"
}

check sdl2 libsdl2-2.0-0
check SDL2_ttf libsdl2-ttf-2.0-0
check SDL2_image libsdl2-image-2.0-0
check pangocairo libpango-1.0-0
check pangocairo libpangocairo-1.0-0
check libuv "$(dpkg-query --search '*/libuv.so.1' | cut -d: -f1 | head -n 1)"
check libenet libenet7
check libsodium libsodium23
