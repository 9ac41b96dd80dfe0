if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_test(room_fit USES darkroom::test_driver)
darkroom_test(room_screen USES darkroom::test_driver)
