darkroom_fuzzer(web_port USES darkroom::sockets)
