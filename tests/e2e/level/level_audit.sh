#!/usr/bin/env bash
# No shipped level can be won without one of its pieces. To stay quick under the sanitizers each
# search has a small budget; run the audit without --states after changing a level.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

darkroom-level audit --states 10000 "$repository"/levels/{light-and-shadow,night-mine}/*.level \
    >audit.out 2>audit.err || fail "$(grep shortcut audit.out)"
[ "$(grep -c ': ok' audit.out)" = 24 ] || fail "not every level was audited"
