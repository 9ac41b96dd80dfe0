#!/usr/bin/env bash
# Remakes docs/darkroom.gif, the animation that opens the README. Run `./run build` first.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/packages.sh
. tools/packages.sh
need animation

frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
cmake --build build --target darkroom-picture >/dev/null
build/tools/picture/darkroom-picture light-and-shadow/02 "$frames/frame.png" \
    --tick 291 --frames 140 --width 768 --height 432

# Only the level's lower part is kept. The end fades into the first 0.4 seconds, so that the loop
# has no seam. Dither would double the file.
ffmpeg -loglevel error -y -framerate 20 -i "$frames/frame-%03d.png" -filter_complex "
    crop=iw:264:0:156, split [first][rest];
    [first] trim=end=0.4 [first];
    [rest] trim=start=0.4, setpts=PTS-STARTPTS [rest];
    [rest][first] xfade=duration=0.4:offset=6.2, split [film][sample];
    [sample] palettegen=max_colors=64 [palette];
    [film][palette] paletteuse=dither=none" docs/darkroom.gif
