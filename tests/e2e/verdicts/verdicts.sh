#!/usr/bin/env bash
# No change to the simulation, and no other compiler, alters how a shipped route ends.
# shellcheck source=tests/e2e/lib.sh
source "$(dirname "$0")/../lib.sh"

here=$repository/tests/e2e/verdicts
bash "$here/list.sh" >verdicts.out || fail "a route does not win"
diff -u "$here/expected.txt" verdicts.out || fail "see the top of $here/expected.txt"
