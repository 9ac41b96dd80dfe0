#!/usr/bin/env bash
# Every shipped route ends on the same tick and checksum, whatever built the game and wherever it runs.
# shellcheck source=deploy/checks/lib.sh
. "$(dirname "$0")/lib.sh"
need core other_compilers windows wine
work=$root/build/verdicts
arm=$work/arm64-libraries

# build NAME CMAKE-ARGUMENT...
build() {
    quietly cmake -S "$root" -B "$work/$1" -DDARKROOM_CLIENT=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_BUILD_TYPE=None "${@:2}"
    quietly cmake --build "$work/$1" --parallel "$(nproc)" --target darkroom-level
}

# compare NAME COMMAND...: runs the tests' own comparison, with COMMAND as darkroom-level.
compare() {
    mkdir -p "$work/path"
    printf '#!/usr/bin/env bash\nexec %s "$@"\n' "$(printf '%q ' "${@:2}")" >"$work/path/darkroom-level"
    chmod +x "$work/path/darkroom-level"
    PATH=$work/path:$PATH offline bash "$root/tests/e2e/verdicts/verdicts.sh"
    say "$1: all $(grep -vc '^#' "$root/tests/e2e/verdicts/expected.txt") routes end as expected"
}

fetch_arm_libraries() (
    local package packages=(libuv1{,-dev} libenet{7,-dev} libmsgpack{c2,-dev} libsodium{23,-dev}
        libutf8proc{2,-dev} zlib1g{,-dev} libwebsockets{17,-dev} libcap{2,-dev})
    private_apt_update "$work/apt" deb arm64 bookworm
    cd "$work/apt"
    private_apt "$work/apt" -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o Dir::State::Status=/dev/null download "${packages[@]}"
    for package in ./*.deb; do dpkg-deb --extract "$package" unpacked; done
    mv unpacked "$arm"
)

for compiler in gcc clang; do
    for level in -O0 -O2; do
        build "$compiler$level" -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS="$level"
        compare "$compiler $level" "$work/$compiler$level/bin/darkroom-level"
    done
done

[ -d "$arm" ] || fetch_arm_libraries
arm_libraries=$arm/usr/lib/aarch64-linux-gnu
PKG_CONFIG_SYSROOT_DIR=$arm PKG_CONFIG_LIBDIR=$arm_libraries/pkgconfig:$arm/usr/lib/pkgconfig \
    build arm64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_C_FLAGS=-O2 -DCMAKE_LIBRARY_PATH="$arm_libraries"
compare "arm64 under qemu-user" qemu-aarch64 -L /usr/aarch64-linux-gnu \
    -E LD_LIBRARY_PATH="$arm_libraries" "$work/arm64/bin/darkroom-level"

quietly "$root/deploy/windows/package.sh"
prepare_wine
compare "Windows under Wine" wine "$root/build/windows/Darkroom/darkroom-level.exe"
