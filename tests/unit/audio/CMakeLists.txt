if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_test(synth USES darkroom::synth)
darkroom_test(director USES darkroom::synth)
if(NOT WIN32)
  darkroom_test(audio USES darkroom::audio darkroom::test_scratch)
endif()
