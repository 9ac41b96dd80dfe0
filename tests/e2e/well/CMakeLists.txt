darkroom_script_test(well)
