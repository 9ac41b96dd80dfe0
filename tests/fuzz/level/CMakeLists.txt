darkroom_fuzzer(level USES darkroom::design)
darkroom_fuzzer(route USES darkroom::match)
