darkroom_test(level_code USES darkroom::load)
