# The tests fill the disk and crash through POSIX resource limits.
if(WIN32)
  return()
endif()

darkroom_test(medals SOURCES checks.c USES darkroom::store darkroom::test_scratch)
darkroom_test(store_mishaps SOURCES checks.c USES darkroom::store darkroom::test_scratch)
darkroom_test(store SOURCES checks.c USES darkroom::store darkroom::test_scratch)
darkroom_embed(test-store format_1 "${CMAKE_CURRENT_SOURCE_DIR}/format-1" *.txt)
darkroom_test(transfer SOURCES checks.c USES darkroom::store darkroom::test_scratch)
darkroom_test(own_files USES darkroom::store darkroom::test_scratch)
