if(NOT DARKROOM_CLIENT)
  return()
endif()

# Behind a script, which runs it on the first release too.
darkroom_bench(frame USES darkroom::test_driver)
set_target_properties(bench-frame PROPERTIES OUTPUT_NAME frames-today)
file(GENERATE OUTPUT "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bench-frame"
     CONTENT "#!/bin/sh\nexec bash '${CMAKE_CURRENT_SOURCE_DIR}/frame_bench.sh' '${PROJECT_BINARY_DIR}'\n"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

darkroom_bench(editor USES darkroom::test_crowds darkroom::test_driver)
darkroom_bench(idle USES darkroom::screens)
