darkroom_test(punch USES darkroom::punch)
darkroom_test(reply USES darkroom::punch)
darkroom_test(stun USES darkroom::punch)
darkroom_test(replying USES darkroom::line darkroom::net_memory darkroom::server)
