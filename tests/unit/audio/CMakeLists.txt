if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_test(synth USES darkroom::synth)
darkroom_test(director USES darkroom::synth)
darkroom_test(audio USES darkroom::audio)
