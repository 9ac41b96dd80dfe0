cmake_minimum_required(VERSION 3.21)
project(darkroom VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "An online co-op puzzle game for two")

option(DARKROOM_CLIENT "Build the game's window, which needs SDL2" ON)
option(DARKROOM_STRICT "Fail on any warning" OFF)
option(DARKROOM_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(DARKROOM_FUZZ "Build the libFuzzer targets, which need clang" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" ON)

include(tools/cmake/Compiler.cmake)
include(tools/cmake/Dependencies.cmake)
include(tools/cmake/Targets.cmake)

add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(tools)
add_subdirectory(deploy)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
