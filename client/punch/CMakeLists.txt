darkroom_library(punch
  SOURCES caller.c punch.c replier.c reply.c stun.c stun_list.c stun_search.c
  USES darkroom::net)
