if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_library(test_driver SOURCES driver.c USES darkroom::title darkroom::test_support)

darkroom_test(input USES darkroom::test_driver)
darkroom_test(font USES darkroom::test_driver)
darkroom_test(lang USES darkroom::test_driver)
darkroom_test(settings USES darkroom::test_driver)
darkroom_test(widgets USES darkroom::test_driver)
darkroom_test(same_screen USES darkroom::test_driver)
darkroom_test(menus USES darkroom::test_driver)
darkroom_test(text_fit USES darkroom::test_driver)
