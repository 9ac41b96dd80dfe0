darkroom_test(match USES darkroom::load)
darkroom_test(route USES darkroom::match)
