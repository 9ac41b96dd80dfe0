# A script, put where ./run bench looks for programs.
file(GENERATE OUTPUT "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bench-browser"
     CONTENT "#!/bin/sh\nbash '${CMAKE_CURRENT_SOURCE_DIR}/browser_bench.sh' || [ $? = 77 ]\n"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
