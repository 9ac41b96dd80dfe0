#!/usr/bin/env bash
# Cross-builds the game's libraries for Windows, and links build/windows/prefix to them.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)

platform=windows
host=x86_64-w64-mingw32
cc=$host-gcc
ar=$host-ar
toolchain=$root/deploy/windows/toolchain.cmake
sdl_libraries="-lSDL2 -ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm"
# shellcheck source=deploy/libraries.sh
. "$root/deploy/libraries.sh"

build_libuv1() {
    with_cmake -DLIBUV_BUILD_SHARED=OFF
    describe libuv "-luv -lpsapi -liphlpapi -luserenv -lws2_32 -ldbghelp -lole32"
}

build_enet() {
    by_hand enet -Iinclude ./*.c
    cp -r include/enet "$prefix/include"
    describe libenet "-lenet -lws2_32 -lwinmm"
}

# Without TLS, which the game needs only for a WebSocket to an https link. It wants libuv built first.
build_libwebsockets() {
    with_cmake -DLWS_WITH_{SSL,SHARED,EVLIB_PLUGINS,HTTP2,MINIMAL_EXAMPLES,SECURE_STREAMS}=OFF \
        -DLWS_WITH_{LIBUV,STATIC}=ON -DLWS_{IPV6,WITHOUT_TESTAPPS}=ON -DDISABLE_WERROR=ON \
        -DLWS_LIBUV_INCLUDE_DIRS="$prefix/include" -DLWS_LIBUV_LIBRARIES="$prefix/lib/libuv.a" \
        -DCMAKE_CXX_COMPILER="$cc" -DCMAKE_CXX_COMPILER_FORCED=ON
    [ -f debian/copyright ] || cp LICENSE debian/copyright
    describe libwebsockets "-lwebsockets_static -luv -lws2_32 -liphlpapi -lpsapi -luserenv -ldbghelp -lole32"
}

build_libsodium() {
    autoreconf --install
    # The stack protector would need a DLL.
    ./configure --host="$host" --prefix="$prefix" --disable-shared --disable-ssp \
        --disable-dependency-tracking --without-pthreads CFLAGS=-O2
    make -C src -j "$(nproc)" install
    describe libsodium -lsodium -DSODIUM_STATIC
}

build_miniupnpc() {
    with_cmake -DUPNPC_BUILD_SHARED=OFF -DUPNPC_BUILD_TESTS=OFF -DUPNPC_BUILD_SAMPLE=OFF
    describe miniupnpc "-lminiupnpc -lws2_32 -liphlpapi" -DMINIUPNP_STATICLIB
}

build_libnatpmp() {
    by_hand natpmp -DWIN32 -DNATPMP_STATICLIB natpmp.c getgateway.c wingettimeofday.c
    cp natpmp.h ./*declspec.h "$prefix/include"
}

# Without the copy of zlib that it would bring, which clashes with the real one.
build_freetype() {
    sed -i '/define FT_CONFIG_OPTION_\(USE_ZLIB\|SVG\)/d' include/freetype/config/ftoption.h
    with_cmake -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

build_libsdl2() {
    with_cmake -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_VULKAN=OFF \
        -DSDL_OPENGLES=OFF
    describe sdl2 "$sdl_libraries" "-I\${prefix}/include/SDL2 -DSDL_MAIN_HANDLED"
}

build_libraries libuv1 enet msgpack-c libsodium utf8proc zlib miniupnpc libnatpmp \
    qr-code-generator libsdl2 freetype libsdl2-ttf libsdl2-image

# Before 4.3 it cannot connect or send much on a libuv loop under Windows.
releases=(trixie)
build_libraries libwebsockets
