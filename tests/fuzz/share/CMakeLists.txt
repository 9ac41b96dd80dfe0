darkroom_fuzzer(level_code USES darkroom::load darkroom::store)
