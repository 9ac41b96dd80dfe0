darkroom_bench(network USES darkroom::live)
