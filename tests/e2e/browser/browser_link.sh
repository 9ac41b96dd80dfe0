#!/usr/bin/env bash
# See link.js.
# shellcheck source=tests/support/browser/sealed.sh
source "$(dirname "$0")/../../support/browser/sealed.sh"
# shellcheck source=tests/e2e/window.sh
source "$repository/tests/e2e/window.sh"

start_display screen 640x360
node "$repository/tests/e2e/browser/link.js"
