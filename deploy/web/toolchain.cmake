# Builds for the browser with Emscripten, against what libraries.sh has built.

execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")

# Debian keeps what Emscripten's own scripts need where only its own Node.js looks.
set(ENV{NODE_PATH} /usr/share/nodejs)
set(CMAKE_C_LINKER_LAUNCHER env NODE_PATH=$ENV{NODE_PATH})

get_filename_component(prefix "${CMAKE_CURRENT_LIST_DIR}/../../build/web/prefix" ABSOLUTE)
list(APPEND CMAKE_FIND_ROOT_PATH "${prefix}")
set(ENV{PKG_CONFIG_LIBDIR} "${prefix}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
