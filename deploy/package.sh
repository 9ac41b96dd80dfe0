#!/usr/bin/env bash
# What `./run package` does.
set -euo pipefail
here=$(dirname "$0")

usage() {
    cat <<'END'
usage: ./run package                  Debian packages of the game and of the server
       ./run package windows          a zip for Windows
       ./run package web              the browser client, as a folder for any static host
       ./run package check debian     in a fresh root, the packages install, serve the page and win a level
       ./run package check windows    under Wine, the zip hosts and wins a level with a Linux bot
       ./run package check clone      in a fresh root, a clone passes its tests and wins every level
       ./run package check verdicts   every route ends alike with each compiler and on each platform

Packages land in build/packages. The checks need root.
END
}

case "$*" in
"") exec "$here/debian/package.sh" ;;
windows | web) exec "$here/$1/package.sh" ;;
"check debian" | "check windows" | "check clone" | "check verdicts") exec "$here/checks/$2.sh" ;;
--help | -h) usage ;;
*) usage >&2 && exit 2 ;;
esac
