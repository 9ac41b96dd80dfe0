if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_bench(frame USES darkroom::test_driver)
darkroom_bench(editor USES darkroom::test_crowds darkroom::test_driver)
darkroom_bench(idle USES darkroom::screens)
