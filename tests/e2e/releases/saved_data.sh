#!/usr/bin/env bash
# An earlier release's game and today's take turns with one folder of saved data.
# shellcheck source=tests/e2e/releases/lib.sh
. "$(dirname "$0")/lib.sh"
need_release
export LC_ALL=C.UTF-8

# Only this test needs the game itself, which takes longer to build than the rest together.
if [ ! -x "${programs[old]}/darkroom" ]; then
    mkdir source
    {
        git -C "$repository" archive "$RELEASE_COMMIT" | tar -x -C source &&
            cmake -S source -B build -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None \
                -DCMAKE_C_FLAGS=-DSDL_DISABLE_IMMINTRIN_H &&
            cmake --build build --target darkroom --parallel "$(nproc)"
    } >build.out 2>&1 || skip "the game of release $RELEASE does not build with these libraries"
    mv build/bin/darkroom "${programs[old]}"
fi

# old_flip MOVES: the old game reads every file, and saves its progress again with a better score.
old_flip() {
    grep -o '[af]' <<<"$1" | sed 's/^a$/advance/; s/^f$/flip-advance/' |
        "${programs[old]}/darkroom" flip --text >old.out 2>old.err
    [ ! -s old.err ] || fail "the old game complains"
}

old_flip ffaf
sed -i '/^end$/i best-ticks light-and-shadow/01: 412' "$DARKROOM_HOME/progress.txt"
expect 0 '^medals 1 0, times 412 0, flip 200, taught 0, music 60$' test-keeper print
test-keeper
old_flip 'ffaf afff'
expect 0 '^medals 3 1, times 412 0, flip 400, taught 1, music 15$' test-keeper print
expect 0 '^won ' "${programs[old]}/darkroom-level" play light-and-shadow/01 \
    "$DARKROOM_HOME/runs/light-and-shadow/01.route"
[ -z "$(find "$DARKROOM_HOME" -name '*damaged*')" ] || fail "a file was taken for damaged"
