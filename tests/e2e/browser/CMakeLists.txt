if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

darkroom_script_test(browser_verdicts)
darkroom_script_test(browser_page)
darkroom_script_test(browser_levels)
darkroom_script_test(browser_phones)
if(DARKROOM_CLIENT)
  darkroom_script_test(browser_link)
endif()
get_property(tests DIRECTORY PROPERTY TESTS)
# A browser is several busy processes.
set_tests_properties(${tests} PROPERTIES TIMEOUT 600)
