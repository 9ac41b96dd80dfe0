#!/usr/bin/env bash
# Under Wine, the zip runs where it is unpacked, and plays with partners on Linux.
# shellcheck source=deploy/checks/lib.sh
. "$(dirname "$0")/lib.sh"
need core wine window_tests browser_tests
need_node_modules

zip=$("$root/deploy/windows/package.sh")
build_headless darkroom-bot darkroom-server

say "Playing"
prepare_wine
PATH=$root/build/bin:$PATH offline \
    bash "$root/deploy/checks/play_under_wine.sh" "$zip" "$root/build/windows/chinese.png"
say "Passed. See build/windows/chinese.png for the Chinese text."
