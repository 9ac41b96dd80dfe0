# The tests make POSIX links and pipes.
if(WIN32)
  return()
endif()

darkroom_test(file USES darkroom::test_scratch)
