foreach(name choice load log metrics settings stop)
  darkroom_script_test(server_${name})
endforeach()

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

add_executable(test-pester pester.c)
target_link_libraries(test-pester PRIVATE darkroom::os darkroom::wire)

# It is loaded ahead of the sanitizers' own library, and so does without them.
add_library(test-wall-clock MODULE wall_clock.c)
set_target_properties(test-wall-clock PROPERTIES
  COMPILE_OPTIONS "" LINK_OPTIONS "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

darkroom_script_test(server_stalls)
darkroom_script_test(server_web)
darkroom_script_test(other_ways)

darkroom_script_test(thin_lines)
set_property(TEST e2e/thin_lines PROPERTY FIXTURES_REQUIRED release_1)
set_property(TEST e2e/thin_lines APPEND PROPERTY ENVIRONMENT
  "RELEASE_1_PROGRAMS=${PROJECT_BINARY_DIR}/releases/1/bin")
