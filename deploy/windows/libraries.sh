#!/usr/bin/env bash
# Cross-builds the game's libraries from Debian's source packages into build/windows/prefix, as
# static archives. A library that is already there is left alone.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=deploy/mirror.sh
. "$root/deploy/mirror.sh"

work=$root/build/windows
prefix=$work/prefix
host=x86_64-w64-mingw32
# Each source comes from the first of these releases for which the mirror has it.
releases=(trixie bookworm)
sdl_libraries="-lSDL2 -ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm"

# fetch PACKAGE: unpacks it into ./source, with Debian's patches.
fetch() {
    local release
    for release in "${releases[@]}"; do
        if private_apt "$work/apt" source --download-only --only-source "$1/$release"; then
            dpkg-source -x ./*.dsc source
            return
        fi
        rm -f ./*.dsc
    done
    return 1
}

with_cmake() {
    cmake -S . -B ../build --toolchain "$root/deploy/windows/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build ../build --parallel "$(nproc)" --target install
}

# by_hand NAME ARGUMENT...: compiles libNAME.a, where that is simpler than the library's own build.
by_hand() {
    "$host-gcc" -c -O2 -DNDEBUG -I"$prefix/include/SDL2" "${@:2}"
    "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe MODULE LIBS [CFLAGS]: tells pkg-config how to link a library statically.
describe() {
    printf '%s\n' "prefix=\${pcfiledir}/../.." "Name: $1" "Description: $1" "Version: 0" \
        "Libs: -L\${prefix}/lib $2" "Cflags: -I\${prefix}/include ${3:-}" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

build_libuv1() {
    with_cmake -DLIBUV_BUILD_SHARED=OFF
    describe libuv "-luv -lpsapi -liphlpapi -luserenv -lws2_32 -ldbghelp -lole32"
}

build_enet() {
    by_hand enet -Iinclude ./*.c
    cp -r include/enet "$prefix/include"
    describe libenet "-lenet -lws2_32 -lwinmm"
}

build_msgpack-c() {
    # It looks for a C++ compiler, which only its tests use.
    with_cmake -DMSGPACK_BUILD_EXAMPLES=OFF -DMSGPACK_BUILD_TESTS=OFF \
        -DCMAKE_CXX_COMPILER="$host-gcc" -DCMAKE_CXX_COMPILER_FORCED=ON
}

build_libsodium() {
    autoreconf --install
    # The stack protector would need a DLL.
    ./configure --host="$host" --prefix="$prefix" --disable-shared --disable-ssp \
        --disable-dependency-tracking --without-pthreads CFLAGS=-O2
    make -C src -j "$(nproc)" install
    describe libsodium -lsodium -DSODIUM_STATIC
}

build_utf8proc() {
    by_hand utf8proc -DUTF8PROC_STATIC utf8proc.c
    cp utf8proc.h "$prefix/include"
    describe libutf8proc -lutf8proc -DUTF8PROC_STATIC
}

build_miniupnpc() {
    with_cmake -DUPNPC_BUILD_SHARED=OFF -DUPNPC_BUILD_TESTS=OFF -DUPNPC_BUILD_SAMPLE=OFF
    describe miniupnpc "-lminiupnpc -lws2_32 -liphlpapi" -DMINIUPNP_STATICLIB
}

build_libsdl2() {
    with_cmake -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_VULKAN=OFF \
        -DSDL_OPENGLES=OFF
    describe sdl2 "$sdl_libraries" "-I\${prefix}/include/SDL2 -DSDL_MAIN_HANDLED"
}

build_freetype() {
    with_cmake -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_libsdl2-ttf() {
    by_hand SDL2_ttf -I"$prefix/include/freetype2" SDL_ttf.c
    cp SDL_ttf.h "$prefix/include/SDL2"
    describe SDL2_ttf "-lSDL2_ttf -lfreetype $sdl_libraries"
}

# All the game's art is SVG.
build_libsdl2-image() {
    by_hand SDL2_image -Iinclude -DLOAD_SVG -DSDL_IMAGE_SAVE_{JPG,PNG}=0 src/IMG*.c
    cp include/SDL_image.h "$prefix/include/SDL2"
    describe SDL2_image "-lSDL2_image $sdl_libraries"
}

# The licence is copied last, and so marks the library as built.
build() {
    local folder=$work/sources/$1
    rm -rf "$folder"
    mkdir -p "$folder"
    cd "$folder"
    fetch "$1"
    cd source
    "build_$1"
    cp debian/copyright "$prefix/licences/$1.txt"
}

mkdir -p "$prefix"/{include,lib/pkgconfig,licences}
have_lists=false
for library in libuv1 enet msgpack-c libsodium utf8proc miniupnpc libsdl2 freetype libsdl2-ttf \
    libsdl2-image; do
    [ ! -f "$prefix/licences/$library.txt" ] || continue
    $have_lists || private_apt_update "$work/apt" deb-src amd64 "${releases[@]}"
    have_lists=true
    echo "Building $library for Windows" >&2
    # In the background, because a command whose status is tested would ignore `set -e`.
    build "$library" >"$work/$library.log" 2>&1 &
    wait $! || { tail -n 30 "$work/$library.log" >&2; exit 1; }
done
