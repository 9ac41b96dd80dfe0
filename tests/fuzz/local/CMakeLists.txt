darkroom_fuzzer(arguments USES darkroom::os)
darkroom_fuzzer(saved_file USES darkroom::store)
darkroom_fuzzer(translation USES darkroom::lang)
darkroom_fuzzer(typed_text USES darkroom::base)
