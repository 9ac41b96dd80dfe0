if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_test(easel USES darkroom::editor)
darkroom_test(draft_file USES darkroom::editor darkroom::test_scratch)
darkroom_test(proof USES darkroom::editor)
