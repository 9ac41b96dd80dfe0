#!/usr/bin/env bash
# Builds the server's Dockerfile with buildah, and plays through the image. It needs no registry: the
# base is a fresh Debian 12 from debootstrap, or the one in the folder given.
# usage: container.sh [DEBIAN-ROOT]
# shellcheck source=deploy/checks/lib.sh
. "$(dirname "$0")/lib.sh"
need core fresh_roots containers browser_tests
need_node_modules

work=$(mktemp -d -p /var/tmp darkroom-container.XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT
chmod 755 "$work"
# The images are kept apart from any that this machine has.
export CONTAINERS_STORAGE_CONF=$work/storage.conf BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
printf '[storage]\ndriver = "vfs"\ngraphroot = "%s"\nrunroot = "%s"\n' "$work/images" "$work/run" \
    >"$CONTAINERS_STORAGE_CONF"

say "Making the base image"
base=${1:-$work/debian}
[ $# -gt 0 ] ||
    quietly unshare --mount debootstrap --variant=minbase bookworm "$base" "$(debian_mirror)"
dockerfile=$root/deploy/server/Dockerfile
empty=$(buildah from scratch)
quietly buildah add "$empty" "$base" /
quietly buildah commit --rm "$empty" "$(sed -n 's/^FROM \(.*\) AS build$/\1/p' "$dockerfile")"

say "Building the image"
quietly buildah build --pull-never --file "$dockerfile" --tag darkroom-server "$root"

say "Building the bots"
quietly cmake -S "$root" --preset headless
quietly cmake --build "$root/build/headless" --parallel "$(nproc)" --target darkroom-bot

PATH=$root/build/bin:$PATH offline bash "$root/deploy/checks/container_play.sh"
say "Passed"
