# Only the shipped programs go to bin/.
set(DARKROOM_BIN "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")

# darkroom_test(NAME [SOURCES file...] USES target...) is the cmocka program NAME_test.c.
function(darkroom_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(test-${name} ${name}_test.c ${arg_SOURCES})
  target_link_libraries(test-${name} PRIVATE darkroom::test_support ${arg_USES})
  add_test(NAME unit/${name} COMMAND test-${name})
  set_tests_properties(unit/${name} PROPERTIES TIMEOUT 300 ENVIRONMENT DARKROOM_STUN=off)
endfunction()

# darkroom_script_test(NAME) is the shell script NAME.sh, which runs the real programs. It finds
# them and the tests' own helpers on its PATH, and exits with 77 to be skipped.
function(darkroom_script_test name)
  add_test(NAME e2e/${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh")
  set_tests_properties(e2e/${name} PROPERTIES
    TIMEOUT 300
    SKIP_RETURN_CODE 77
    ENVIRONMENT "PATH=${DARKROOM_BIN}:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}:$ENV{PATH};DARKROOM_STUN=off")
endfunction()

# darkroom_bench(NAME [SOURCES file...] USES target...) is NAME_bench.c, run by `./run bench`.
function(darkroom_bench name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(bench-${name} ${name}_bench.c ${arg_SOURCES})
  target_link_libraries(bench-${name} PRIVATE ${arg_USES})
endfunction()

# darkroom_fuzzer(NAME USES target...) is the libFuzzer target NAME_fuzz.c, seeded from
# corpus/NAME beside it. Other builds compile it without linking, so that it is always checked.
function(darkroom_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
  if(DARKROOM_FUZZ)
    add_executable(fuzz-${name} ${name}_fuzz.c)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz-${name} OBJECT ${name}_fuzz.c)
  endif()
  target_link_libraries(fuzz-${name} PRIVATE ${arg_USES})
endfunction()

add_subdirectory(fuzz)
if(NOT DARKROOM_FUZZ)
  add_subdirectory(support)
  add_subdirectory(unit)
  add_subdirectory(e2e)
  add_subdirectory(bench)
endif()
