#!/usr/bin/env bash
# Puts the browser client into build/packages, as a folder for any static host.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)

site=$("$root/deploy/web/build.sh")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build/web/CMakeCache.txt")
folder=$root/build/packages/darkroom-$version-web
rm -rf "$folder"
mkdir -p "${folder%/*}"
cp -r "$site" "$folder"
echo "$folder"
