#!/usr/bin/env bash
# See browser_bench.js.
# shellcheck source=tests/support/browser/sealed.sh
source "$(dirname "$0")/../../support/browser/sealed.sh"

web=$repository/build/web
cmake --build "$web" --target darkroom-scalar >scalar.out 2>&1 || fail "no build without SIMD"
cp -r "$SITE" scalar
rm scalar/*.gz
for kind in js wasm; do cp "$web/bin/darkroom-scalar.$kind" "scalar/darkroom.$kind"; done
node "$repository/tests/bench/browser/browser_bench.js" "$PWD/scalar"
