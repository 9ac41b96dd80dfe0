# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and `need`, which installs the missing ones.
# In `a|b`, the first that the system offers is taken.

declare -A package_sets=(
    [core]="gcc libc6-dev make cmake pkg-config|pkgconf libuv1-dev libenet-dev
            libmsgpack-c-dev|libmsgpack-dev libsodium-dev libutf8proc-dev libwebsockets-dev
            zlib1g-dev"
    [game]="libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libpango1.0-dev
            libminiupnpc-dev libnatpmp-dev libqrcodegen-dev fonts-wqy-microhei"
    [unit_tests]="libcmocka-dev fonts-dejavu-core fonts-noto-color-emoji fonts-tlwg-loma-ttf"
    [window_tests]="xvfb xauth xdotool x11-xkb-utils xclip"
    # miniupnpd-nftables is the program alone. The package miniupnpd would add a system service.
    [network_tests]="iproute2 nftables curl jq miniupnpd-nftables coturn"
    [https_tests]="caddy"
    [linters]="clang-format clang-tidy shellcheck"
    [web]="emscripten make cmake pkg-config|pkgconf dpkg-dev debian-archive-keyring libharfbuzz-bin
           fonts-wqy-microhei"
    [browser_tests]="chromium zbar-tools iproute2"
    [animation]="ffmpeg"
    [npm]="npm"
    [debian_packages]="build-essential debhelper git"
    [windows]="gcc-mingw-w64-x86-64-win32 make cmake pkg-config|pkgconf autoconf automake libtool
               dpkg-dev debian-archive-keyring librsvg2-bin icoutils zip fonts-wqy-microhei"
    [fresh_roots]="debootstrap debian-archive-keyring iproute2 git"
    [package_linters]="lintian desktop-file-utils"
    [wine]="wine wine64 curl unzip iproute2 imagemagick"
    [containers]="buildah procps"
    [manifest_checks]="systemd openssl iproute2"
    [other_compilers]="clang gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user"
    [fuzzers]="clang libclang-rt-dev"
)

is_installed() {
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

is_offered() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | grep 'Candidate: [^(]' >/dev/null
}

# first_where TEST a|b: prints the first alternative that passes.
first_where() {
    local package
    for package in ${2//|/ }; do
        if "$1" "$package"; then
            echo "$package"
            return
        fi
    done
    return 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        su root -c "$(printf '%q ' "$@")"
    fi
}

# need SET...
need() {
    local set choice missing=() chosen=()
    # Elsewhere the packages have other names, and CMake says which library is missing.
    command -v apt-get >/dev/null || return 0
    for set in "$@"; do
        for choice in ${package_sets[$set]}; do
            first_where is_installed "$choice" >/dev/null || missing+=("$choice")
        done
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing missing packages: ${missing[*]//|/ or }" >&2
    as_root apt-get update -qq >&2 || true
    for choice in "${missing[@]}"; do
        chosen+=("$(first_where is_offered "$choice" || echo "${choice##*|}")")
    done
    # The tests start their own. A package's would serve anyone who can reach this machine.
    for choice in coturn caddy; do
        if [[ " ${chosen[*]} " == *" $choice "* ]] && command -v systemctl >/dev/null; then
            as_root systemctl mask $choice.service >&2
        fi
    done
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 \
        "${chosen[@]}" >&2 || {
        echo "Could not install them. Ask an administrator to run:" >&2
        echo "    apt-get install ${chosen[*]}" >&2
        exit 1
    }
}

# need_node_modules: what drives the browser in tests, and checks the page's JavaScript.
need_node_modules() {
    local folder
    folder=$(dirname "${BASH_SOURCE[0]}")/../tests/support/browser
    [ "$folder/package-lock.json" -nt "$folder/node_modules" ] || return 0
    command -v npm >/dev/null || need npm
    (cd "$folder" && npm ci --silent --no-audit --no-fund && touch node_modules) >&2
}
