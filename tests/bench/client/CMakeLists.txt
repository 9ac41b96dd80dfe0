if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_bench(idle USES darkroom::screens)
