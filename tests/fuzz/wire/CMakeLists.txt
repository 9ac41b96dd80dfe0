darkroom_fuzzer(datagram USES darkroom::net)
darkroom_fuzzer(invite USES darkroom::wire)
darkroom_fuzzer(to_client USES darkroom::session)
darkroom_fuzzer(to_server USES darkroom::hub)
