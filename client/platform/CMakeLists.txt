if(NOT EMSCRIPTEN)
  darkroom_library(platform SOURCES desktop.c USES darkroom::sockets PkgConfig::sdl m)
  return()
endif()

darkroom_library(platform
  SOURCES browser.c browser_network.c
  USES darkroom::net darkroom::os PkgConfig::sdl)
target_link_options(darkroom_platform INTERFACE
  "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/emscripten.js"
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createDarkroom -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
  -sFORCE_FILESYSTEM -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=callMain,ccall,ENV,FS)
