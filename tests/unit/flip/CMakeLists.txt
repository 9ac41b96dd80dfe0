darkroom_test(flip SOURCES oracle.c USES darkroom::flip)
darkroom_test(corridor USES darkroom::flip)
