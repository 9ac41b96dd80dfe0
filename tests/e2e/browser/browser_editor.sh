#!/usr/bin/env bash
# See editor.js.
# shellcheck source=tests/support/browser/sealed.sh
source "$(dirname "$0")/../../support/browser/sealed.sh"

node "$repository/tests/e2e/browser/editor.js"
