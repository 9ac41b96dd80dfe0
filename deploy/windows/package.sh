#!/usr/bin/env bash
# Cross-builds the programs for Windows and zips them, with all that they need, into build/packages.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tools/packages.sh
. "$root/tools/packages.sh"
work=$root/build/windows

need windows
"$root/deploy/windows/libraries.sh"
"$root/deploy/web/build.sh" >/dev/null

echo "Building Darkroom for Windows" >&2
cd "$root"
{ cmake --preset windows && cmake --build "$work/game" --parallel "$(nproc)"; } >"$work/game.log" 2>&1 ||
    { tail -n 30 "$work/game.log" >&2; exit 1; }

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$work/game/CMakeCache.txt")
folder=$work/Darkroom
rm -rf "$folder"
cmake --install "$work/game" --prefix "$folder" --strip >>"$work/game.log"
install -D -m 644 -t "$folder/fonts" /usr/share/fonts/truetype/wqy/wqy-microhei.ttc

cp -r "$work/prefix/licences" "$folder"
for package in fonts-wqy-microhei mingw-w64-common gcc-mingw-w64-base; do
    cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
done
# Debian's notices point to the commonest licences instead of quoting them.
grep -ohP '/usr/share/common-licenses/[\w.-]*\w' "$folder"/licences/*.txt | sort -u |
    while read -r licence; do
        [ ! -f "$licence" ] || install -D -m 644 "$licence" "$folder/licences/common/${licence##*/}.txt"
    done

zip=$root/build/packages/darkroom-$version-windows-x64.zip
mkdir -p "${zip%/*}"
rm -f "$zip"
cd "$work"
zip -q -r -X "$zip" Darkroom
echo "$zip"
