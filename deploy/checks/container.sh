#!/usr/bin/env bash
# Builds the server's Dockerfile with buildah, and plays through the image. It needs no registry: the
# base is a Debian 12 from debootstrap. The layers are kept for the next run, in $store.
# shellcheck source=deploy/checks/lib.sh
. "$(dirname "$0")/lib.sh"
need core fresh_roots containers browser_tests
need_node_modules

dockerfile=$root/deploy/server/Dockerfile
base=$(sed -n 's/^FROM \(.*\) AS build$/\1/p' "$dockerfile")

# Apart from any images that this machine has, and where the image's own user can reach them.
store=/var/cache/darkroom-container
export CONTAINERS_STORAGE_CONF=$store/storage.conf BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
install -d -m 755 "$store"
cat >"$CONTAINERS_STORAGE_CONF" <<EOF
[storage]
driver = "overlay"
graphroot = "$store/images"
runroot = "$store/run"
[storage.options.overlay]
skip_mount_home = "true"
EOF

make_base() {
    local empty
    codename=bookworm make_fresh_root
    # As in the real one, which has no package lists, and of the documentation only the licences.
    rm -r "$fresh"/var/lib/apt/lists/* "$fresh"/var/cache/apt/archives/*.deb
    printf '%s\n' 'path-exclude /usr/share/doc/*' 'path-include /usr/share/doc/*/copyright' \
        >"$fresh/etc/dpkg/dpkg.cfg.d/slim"
    empty=$(buildah from scratch)
    quietly buildah add "$empty" "$fresh" /
    quietly buildah commit --rm "$empty" "$base"
}

buildah rm --all >/dev/null
buildah inspect --type image "$base" &>/dev/null || make_base

say "Building the image"
quietly buildah build --layers --pull-never --file "$dockerfile" --tag darkroom-server "$root"

say "Building the bots"
build_headless darkroom-bot

PATH=$root/build/bin:$PATH offline bash "$root/deploy/checks/container_play.sh"
say "Passed"
