#!/usr/bin/env bash
# frame_bench.sh BUILD_FOLDER: frame_bench.c on today's game, and then on the first release's.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
commit=23239be2233e80908c4546fa4af2c8440ff3fcba
old=$1/releases/frames-$commit

"$1/tests/bin/frames-today"

if ! git -C "$here" cat-file -e "$commit" 2>/dev/null; then
    echo "this copy has no history with release 1"
    exit
fi
if [ ! -d "$old" ]; then
    mkdir -p "$old.partial"
    git -C "$here/../../.." archive "$commit" | tar -x -C "$old.partial"
    mv "$old.partial" "$old"
fi
# That release has other names for its chapters.
sed 's/catalog_chapter_count()/CHAPTER_COUNT/; s/catalog_chapter(/campaign_chapter(/' \
    "$here/frame_bench.c" >"$old/tests/bench/client/frame_bench.c"
{
    cmake -S "$old" -B "$old/build" -DCMAKE_BUILD_TYPE=RelWithDebInfo &&
        cmake --build "$old/build" --target bench-frame --parallel "$(nproc)"
} >"$old/build.out" 2>&1 || {
    echo "release 1 does not build: see $old/build.out" >&2
    exit 1
}
echo "release 1, which has two chapters and no zoom"
"$old/build/tests/bin/bench-frame"
