darkroom_fuzzer(datagram USES darkroom::sockets)
darkroom_fuzzer(invite USES darkroom::wire)
darkroom_fuzzer(to_client USES darkroom::session)
darkroom_fuzzer(to_server USES darkroom::hub)
