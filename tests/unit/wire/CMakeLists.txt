darkroom_test(codec USES darkroom::wire)
darkroom_test(invite USES darkroom::wire)
darkroom_test(link USES darkroom::wire)
