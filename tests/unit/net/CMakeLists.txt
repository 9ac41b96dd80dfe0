darkroom_test(express USES darkroom::net)
darkroom_test(filter USES darkroom::net)
darkroom_test(socket USES darkroom::live)
