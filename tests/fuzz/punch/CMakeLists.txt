darkroom_fuzzer(reply USES darkroom::punch)
darkroom_fuzzer(stun USES darkroom::punch)
