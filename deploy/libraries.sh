# shellcheck shell=bash
# Cross-builds libraries from Debian's source packages, as static archives: what the Windows and the
# browser builds share. Each sets these first, and adds a `build_PACKAGE` for what is its own:
#   root, platform  the repository, and the folder in its build/ whose `prefix` is to lead to them
#   cc, ar, host    its compiler, its archiver and its name for configure
#   toolchain       its file for CMake
#   sdl_libraries   how to link SDL2
: "${root:?}" "${platform:?}" "${cc:?}" "${ar:?}" "${host:?}" "${toolchain:?}" "${sdl_libraries:?}"
# shellcheck source=deploy/mirror.sh
. "$(dirname "${BASH_SOURCE[0]}")/mirror.sh"

# They are kept in the user's cache, for every clone that would build the same.
recipe=$({ "$cc" -dumpversion && cat "$0" "${BASH_SOURCE[0]}"; } | sha256sum | cut -c 1-12)
work=${XDG_CACHE_HOME:-$HOME/.cache}/darkroom/$platform-libraries-$recipe
prefix=$work/prefix
mkdir -p "$work" "$root/build/$platform"
exec 9>"$work/lock"
flock 9
rm -rf "$root/build/$platform/prefix"
ln -s "$prefix" "$root/build/$platform/prefix"

# Each source comes from the first of these releases for which the mirror has it.
releases=(trixie bookworm)

# fetch PACKAGE: unpacks it into ./source, with Debian's patches if the mirror has them.
fetch() {
    local release
    for release in "${releases[@]}"; do
        if private_apt "$work/apt" source --download-only --only-source "$1/$release"; then
            dpkg-source -x ./*.dsc source
            return
        fi
        rm -f ./*.dsc
    done
    rm -f ./*
    private_apt "$work/apt" source --download-only --only-source --tar-only "$1/${releases[0]}"
    mkdir -p source/debian
    tar --extract --strip-components 1 --directory source --file ./*.orig.tar.*
}

with_cmake() {
    cmake -S . -B ../build --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build ../build --parallel "$(nproc)" --target install
}

# by_hand NAME OPTION... FILE...: compiles libNAME.a, where that is simpler than the library's own
# build.
by_hand() {
    local argument options=(-O2 -DNDEBUG -I"$prefix/include/SDL2") files=()
    for argument in "${@:2}"; do
        if [[ $argument == -* ]]; then options+=("$argument"); else files+=("$argument"); fi
    done
    printf '%s\0' "${files[@]}" | xargs -0 -n 16 -P "$(nproc)" "$cc" -c "${options[@]}"
    "$ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe MODULE LIBS [CFLAGS]: tells pkg-config how to link a library statically.
describe() {
    printf '%s\n' "prefix=\${pcfiledir}/../.." "Name: $1" "Description: $1" "Version: $version" \
        "Libs: -L\${prefix}/lib $2" "Cflags: -I\${prefix}/include ${3:-}" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

build_msgpack-c() {
    # It looks for a C++ compiler, which only its tests use.
    with_cmake -DMSGPACK_BUILD_EXAMPLES=OFF -DMSGPACK_BUILD_TESTS=OFF \
        -DCMAKE_CXX_COMPILER="$cc" -DCMAKE_CXX_COMPILER_FORCED=ON
}

build_utf8proc() {
    by_hand utf8proc -DUTF8PROC_STATIC utf8proc.c
    cp utf8proc.h "$prefix/include"
    describe libutf8proc -lutf8proc -DUTF8PROC_STATIC
}

# Without the part that reads and writes files.
build_zlib() {
    by_hand z {adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
    cp zlib.h zconf.h "$prefix/include"
    describe zlib -lz
    [ -f debian/copyright ] || sed '\|\*/|q' zlib.h >debian/copyright
}

build_qr-code-generator() {
    by_hand qrcodegen c/qrcodegen.c
    cp c/qrcodegen.h "$prefix/include"
    describe qrcodegen -lqrcodegen
    [ -f debian/copyright ] || sed '\|\*/|q' c/qrcodegen.h >debian/copyright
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
    local folder=$work/sources/$1 version
    rm -rf "$folder"
    mkdir -p "$folder"
    cd "$folder" || return
    fetch "$1"
    version=$(printf '%s\n' ./*.orig.tar.* | sed -E '1!d; s/.*_([0-9.]*[0-9]).*/\1/')
    cd source || return
    "build_$1"
    cp debian/copyright "$prefix/licences/$1.txt"
    rm -rf "$folder"
}

# build_libraries PACKAGE...: one that is already there is left alone.
build_libraries() {
    local library have_lists=false
    mkdir -p "$prefix"/{include,lib/pkgconfig,licences}
    for library in "$@"; do
        [ ! -f "$prefix/licences/$library.txt" ] || continue
        $have_lists || private_apt_update "$work/apt" deb-src amd64 "${releases[@]}"
        have_lists=true
        echo "Building $library for $host" >&2
        # In the background, because a command whose status is tested would ignore `set -e`.
        build "$library" >"$work/$library.log" 2>&1 &
        wait $! || { tail -n 30 "$work/$library.log" >&2; exit 1; }
    done
    rm -rf "$work/apt"
}
