#!/usr/bin/env bash
# Builds the game's libraries with Emscripten, whose own ports would need the internet, and links
# build/web/prefix to them.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)

platform=web
host=wasm32-unknown-emscripten
cc=emcc
ar=emar
toolchain=$root/deploy/web/toolchain.cmake
sdl_libraries=-lSDL2
# shellcheck source=deploy/libraries.sh
. "$root/deploy/libraries.sh"

# Its configure links a program for each of a hundred questions, and the only answer that matters
# is the order of bytes.
build_libsodium() {
    local sources=src/libsodium files
    sed "s/@VERSION@/$version/; s/@SODIUM_LIBRARY_VERSION_[A-Z]*@/0/; s/@SODIUM_LIBRARY_MINIMAL_DEF@//" \
        "$sources/include/sodium/version.h.in" >"$sources/include/sodium/version.h"
    mapfile -t files < <(find "$sources" -name '*.c' | grep -Ev 'aesni|armcrypto|avx|sse|sandy2x|xmm6')
    by_hand sodium -I"$sources/include/sodium" -DCONFIGURED=1 -DNATIVE_LITTLE_ENDIAN \
        -DHAVE_WEAK_SYMBOLS -std=gnu11 "${files[@]}"
    cp -r "$sources"/include/sodium{,.h} "$prefix/include"
    describe libsodium -lsodium
}

# Of its many kinds of font, the page has one.
build_freetype() {
    printf 'FT_USE_MODULE(%s)\n' 'FT_Module_Class, autofit_module_class' \
        'FT_Driver_ClassRec, tt_driver_class' 'FT_Module_Class, sfnt_module_class' \
        'FT_Renderer_Class, ft_smooth_renderer_class' >include/freetype/config/ftmodule.h
    sed -i '/define FT_CONFIG_OPTION_\(USE_ZLIB\|SVG\|MAC_FONTS\)/d' include/freetype/config/ftoption.h
    by_hand freetype -Iinclude -DFT2_BUILD_LIBRARY \
        src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,system}.c \
        src/{autofit/autofit,sfnt/sfnt,smooth/smooth,truetype/truetype}.c
    cp -r include "$prefix/include/freetype2"
}

# Its CMake would take minutes to find out what SDL_config_emscripten.h already says.
build_libsdl2() {
    by_hand SDL2 -Iinclude -msimd128 '-DEM_JS_DEPS(a,b)=' src/*.c \
        src/{atomic,audio,cpuinfo,dynapi,events,file,haptic,hidapi,joystick,libm,locale,misc}/*.c \
        src/{power,render,sensor,stdlib,thread,timer,video}/*.c src/*/emscripten/*.c \
        src/{audio,haptic,sensor,video}/dummy/*.c \
        src/{audio/disk,render/opengles2,render/software,thread/generic,timer/unix}/*.c \
        src/{loadso/dlopen,video/yuv2rgb}/*.c
    mkdir -p "$prefix/include/SDL2"
    cp include/*.h "$prefix/include/SDL2"
    describe sdl2 "$sdl_libraries" "-I\${prefix}/include/SDL2"
}

build_libraries msgpack-c libsodium utf8proc zlib qr-code-generator libsdl2 freetype libsdl2-ttf \
    libsdl2-image
