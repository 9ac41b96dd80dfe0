#!/usr/bin/env bash
# In WebAssembly too, every route in the catalog ends on its pinned tick and checksum.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"

program=$repository/build/web/bin/verdicts.cjs
[ -f "$program" ] || skip "needs the browser client: ./run web"
node "$program" | sort >verdicts.out
grep -v '^#' "$repository/tests/e2e/verdicts/expected.txt" | sort | diff -u - verdicts.out ||
    fail "the browser's simulation differs"
