add_executable(test-relay relay.c)
target_link_libraries(test-relay PRIVATE darkroom::base PkgConfig::uv)

darkroom_script_test(bad_network)
darkroom_script_test(bot_failures)
add_test(NAME e2e/playthrough COMMAND "${PROJECT_SOURCE_DIR}/tools/playthrough.sh")
set_tests_properties(e2e/playthrough PROPERTIES
  TIMEOUT 300 ENVIRONMENT "PATH=${DARKROOM_BIN}:$ENV{PATH};DARKROOM_STUN=off")
darkroom_script_test(rewind_routes)
