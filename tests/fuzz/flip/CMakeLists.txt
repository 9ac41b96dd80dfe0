darkroom_fuzzer(corridor USES darkroom::flip)
