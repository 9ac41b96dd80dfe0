if(EMSCRIPTEN)
  darkroom_library(os SOURCES arguments.c browser.c path.c USES darkroom::base)
else()
  darkroom_library(os
    SOURCES arguments.c error.c file.c folder.c path.c process.c system.c thread.c
    USES darkroom::base PkgConfig::uv Threads::Threads)
endif()
