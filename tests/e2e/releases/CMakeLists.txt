# Every release, as NUMBER:COMMIT. Each test here runs once for each of them.
set(releases
  1:23239be2233e80908c4546fa4af2c8440ff3fcba
)

add_executable(test-keeper keeper.c)
target_link_libraries(test-keeper PRIVATE darkroom::store)

foreach(entry IN LISTS releases)
  string(REPLACE ":" ";" entry "${entry}")
  list(GET entry 0 release)
  list(GET entry 1 commit)
  set(environment
    "PATH=${DARKROOM_BIN}:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}:$ENV{PATH}"
    "RELEASE=${release}" "RELEASE_COMMIT=${commit}"
    "RELEASE_FOLDER=${PROJECT_BINARY_DIR}/releases/${release}")

  foreach(script build saved_data play invites)
    set(test e2e/release_${release}_${script})
    add_test(NAME ${test} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh")
    set_tests_properties(${test} PROPERTIES
      TIMEOUT 300 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
    if(script STREQUAL build)
      set_tests_properties(${test} PROPERTIES FIXTURES_SETUP release_${release})
    else()
      set_tests_properties(${test} PROPERTIES FIXTURES_REQUIRED release_${release})
    endif()
  endforeach()
endforeach()
