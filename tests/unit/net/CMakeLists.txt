darkroom_test(filter USES darkroom::sockets)
darkroom_test(line USES darkroom::line darkroom::net_memory darkroom::server)
darkroom_test(socket USES darkroom::live)
darkroom_test(hub_limits USES darkroom::netsim)
