#!/usr/bin/env bash
# The build's check on who may include what.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../lib.sh"

check() { cmake "-DROOT=$scratch" -P "$repository/tools/cmake/Folders.cmake"; }

mkdir -p common/a common/b common/c client/screens
echo '#include "common/b/b.h"' >common/a/a.c
echo '#include "common/c/c.h"' >common/b/b.c
echo '#include "common/c/c.h"' >common/c/c.c
printf '#include <SDL.h>\n#include "common/a/a.h"\n' >client/screens/title.c
check

echo '#include "common/a/a.h"' >common/c/c.h
expect 1 'need each other' check
[ "$(grep -c '#include' expect.err)" = 3 ] || fail "the circle is not named include by include"
rm common/c/c.h

echo '#include <uv.h>' >>client/screens/title.c
expect 1 'client/screens may not use' check
