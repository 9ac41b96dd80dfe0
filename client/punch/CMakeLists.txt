darkroom_library(punch SOURCES punch.c reply.c stun.c stun_list.c USES darkroom::wire)
