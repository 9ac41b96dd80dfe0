# The system's libraries, as PkgConfig::<name> targets. No oldest version is newer than Ubuntu 22.04's.

find_package(PkgConfig REQUIRED)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv>=1.43)
  pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet>=1.3.13)
  pkg_check_modules(websockets REQUIRED IMPORTED_TARGET libwebsockets>=4.0)
endif()
pkg_search_module(msgpack REQUIRED IMPORTED_TARGET msgpack-c msgpack>=3.3)
# msgpack-c 6.0 names a relative include folder, which CMake refuses.
list(FILTER msgpack_INCLUDE_DIRS EXCLUDE REGEX "^include$")
set_property(TARGET PkgConfig::msgpack PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${msgpack_INCLUDE_DIRS})
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium>=1.0.18)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc>=2.4)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib>=1.2.11)

if(DARKROOM_CLIENT)
  pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.20)
  pkg_check_modules(sdl_ttf REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
  pkg_check_modules(sdl_image REQUIRED IMPORTED_TARGET SDL2_image>=2.0.5)
  pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegen)
endif()

if(DARKROOM_CLIENT AND NOT EMSCRIPTEN)
  if(NOT WIN32)
    pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo>=1.50)
  endif()
endif()

if(DARKROOM_CLIENT AND DARKROOM_HOSTING)
  pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc>=2.1)
  # libnatpmp has no file for pkg-config.
  find_path(natpmp_include natpmp.h REQUIRED)
  find_library(natpmp_library natpmp REQUIRED)
  add_library(natpmp INTERFACE)
  target_include_directories(natpmp SYSTEM INTERFACE "${natpmp_include}")
  target_link_libraries(natpmp INTERFACE "${natpmp_library}")
  if(WIN32)
    target_compile_definitions(natpmp INTERFACE WIN32 NATPMP_STATICLIB)
    target_link_libraries(natpmp INTERFACE ws2_32 iphlpapi)
  endif()
endif()

if(BUILD_TESTING)
  pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka>=1.1.5)
endif()
