#!/usr/bin/env bash
# See browser_bench.js. The first run also builds the client without vectors, to compare with.
# shellcheck source=tests/support/browser/sealed.sh
source "$(dirname "$0")/../../support/browser/sealed.sh"

scalar=$repository/build/web-scalar
{
    cmake -S "$repository" --preset web -B "$scalar" -DDARKROOM_SIMD=OFF &&
        cmake --build "$scalar" --parallel "$(nproc)" --target site
} >scalar.out 2>&1 || fail "the client does not build without vectors"
node "$repository/tests/bench/browser/browser_bench.js" "$scalar/site"
