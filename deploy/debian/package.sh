#!/usr/bin/env bash
# Builds the Debian packages of the game and of the server into build/packages.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tools/packages.sh
. "$root/tools/packages.sh"
work=$root/build/debian

command -v dpkg >/dev/null || { echo "Debian packages need Debian or Ubuntu." >&2; exit 1; }
need core game debian_packages
"$root/deploy/web/build.sh" >/dev/null

version=$(sed -n 's/^project(darkroom VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
maintainer=$(git -C "$root" log -1 --format='%an <%ae>')

rm -rf "$work/source" "$work"/*.deb
mkdir -p "$work/source/debian" "$root/build/packages"
cd "$work/source"
cp "$root"/deploy/debian/{rules,copyright} debian
for package in darkroom darkroom-server; do
    cp "$root/deploy/debian/lintian-overrides" "debian/$package.lintian-overrides"
done
cp "$root/deploy/server/darkroom-server.service" debian
control=$(<"$root/deploy/debian/control")
echo "${control/@MAINTAINER@/"$maintainer"}" >debian/control
cat >debian/changelog <<END
darkroom ($version) unstable; urgency=medium

  * Built from commit $(git -C "$root" log -1 --format=%h).

 -- $maintainer  $(git -C "$root" log -1 --format=%cD)
END

echo "Building the Debian packages" >&2
DEB_BUILD_OPTIONS="noautodbgsym nocheck" \
    dpkg-buildpackage --build=binary --no-sign --no-pre-clean >"$work/build.log" 2>&1 ||
    { tail -n 30 "$work/build.log" >&2; exit 1; }
for package in "$work"/*.deb; do
    mv "$package" "$root/build/packages"
    echo "$root/build/packages/${package##*/}"
done
