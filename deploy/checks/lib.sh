# shellcheck shell=bash
# What the checks of the packages share: fresh Debian roots, and a network that is only loopback.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=tools/packages.sh
. "$root/tools/packages.sh"
# shellcheck source=deploy/mirror.sh
. "$root/deploy/mirror.sh"

[ "$(id -u)" = 0 ] || { echo "This check makes namespaces, for which it needs root." >&2; exit 1; }

say() { printf '[%3d s] %s\n' "$SECONDS" "$*"; }

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { tail -n 40 <<<"$output" >&2 && return 1; }
}

# offline COMMAND...: whatever it starts can reach only loopback, and ends when it does.
offline() {
    unshare --net --pid --fork --kill-child --mount-proc \
        bash -c 'ip link set lo up && "$@"; exit' offline "$@"
}

# build_headless TARGET...: into build/bin.
build_headless() {
    quietly cmake -S "$root" --preset headless
    quietly cmake --build "$root/build/headless" --parallel "$(nproc)" --target "$@"
}

# Makes $fresh, a minimal Debian of $codename or else of this system's release, which is removed at
# the end. Everything is mounted in namespaces of its own, so the removal has no mount to stray into.
make_fresh_root() {
    local mirror release=${codename:-$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)}
    mirror=$(debian_mirror)
    fresh=$(mktemp -d -p /var/tmp darkroom-root.XXXXXX)
    trap 'rm -rf --one-file-system "$fresh"' EXIT
    chmod 755 "$fresh"
    say "Making a fresh root"
    quietly unshare --mount debootstrap --variant=minbase "$release" "$fresh" "$mirror"
    cp /etc/hosts "$fresh/etc"
    # A root that is thrown away need not wait for the disk.
    echo force-unsafe-io >"$fresh/etc/dpkg/dpkg.cfg.d/unsafe-io"
    quietly inside apt-get update
}

# inside COMMAND...: runs it in the fresh root. inside_offline: with only loopback.
inside() { bash "$root/deploy/checks/enter.sh" "$fresh" "$@"; }
inside_offline() { offline bash "$root/deploy/checks/enter.sh" "$fresh" "$@"; }

install_inside() { quietly inside apt-get install -y --no-install-recommends "$@"; }

# A Wine of the checks' own, which installs nothing and puts nothing in the user's menus.
prepare_wine() {
    export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
    [ -f "$WINEPREFIX/user.reg" ] ||
        quietly offline env -u DISPLAY sh -c 'wine wineboot --init && wineserver --wait'
}
