darkroom_bench(rewind USES darkroom::netsim)
if(DARKROOM_CLIENT)
  darkroom_bench(guide USES darkroom::play)
endif()
