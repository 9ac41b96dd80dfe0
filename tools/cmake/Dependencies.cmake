# The system's libraries, as PkgConfig::<name> targets.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_search_module(msgpack REQUIRED IMPORTED_TARGET msgpack-c msgpack)
# msgpack-c 6.0 names a relative include folder, which CMake refuses.
list(FILTER msgpack_INCLUDE_DIRS EXCLUDE REGEX "^include$")
set_property(TARGET PkgConfig::msgpack PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${msgpack_INCLUDE_DIRS})
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

if(DARKROOM_CLIENT)
  pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
  pkg_check_modules(sdl_ttf REQUIRED IMPORTED_TARGET SDL2_ttf)
  pkg_check_modules(sdl_image REQUIRED IMPORTED_TARGET SDL2_image)
  pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
endif()

if(BUILD_TESTING)
  pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
endif()
