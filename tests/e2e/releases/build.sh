#!/usr/bin/env bash
# Builds an earlier release, once, for the other tests in this folder and for the benchmarks, which
# need it optimised as today's programs are.
# shellcheck source=tests/e2e/releases/lib.sh
. "$(dirname "$0")/lib.sh"

has_release && exit
[ -z "${!ready_made:-}" ] || fail "$ready_made names a folder with no darkroom-bot"
git -C "$repository" cat-file -e "$RELEASE_COMMIT" 2>/dev/null ||
    skip "this copy has no history with commit $RELEASE_COMMIT"

mkdir source
git -C "$repository" archive "$RELEASE_COMMIT" | tar -x -C source
{
    cmake -S source -B build -DDARKROOM_CLIENT=OFF -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' &&
        cmake --build build --parallel "$(nproc)"
} >build.out 2>&1 || fail "release $RELEASE does not build"

# Renamed last, so that an interrupted copy does not pass for a finished one.
rm -rf "$RELEASE_FOLDER"
mkdir -p "$RELEASE_FOLDER"
cp -r build/bin "$RELEASE_FOLDER/partial"
mv "$RELEASE_FOLDER/partial" "${programs[old]}"
