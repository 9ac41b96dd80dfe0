darkroom_script_test(level_tool)
darkroom_script_test(level_audit)
set_tests_properties(e2e/level_audit PROPERTIES TIMEOUT 300 LABELS long_search)
