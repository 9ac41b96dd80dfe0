# How every file is compiled.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
if(NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

include_directories("${PROJECT_SOURCE_DIR}")
# libuv's header needs the POSIX types that strict C11 hides.
add_compile_definitions(_DEFAULT_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla)

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
  # As on Linux. Later versions of Emscripten give 64 KiB, and say nothing when that runs over.
  add_link_options(-sTOTAL_STACK=8MB)
endif()
if(DARKROOM_STRICT)
  add_compile_options(-Werror)
endif()
if(DARKROOM_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(DARKROOM_SANITIZE_THREADS)
  add_compile_options(-fsanitize=thread)
  add_link_options(-fsanitize=thread)
endif()
if(DARKROOM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
