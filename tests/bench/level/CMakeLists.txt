darkroom_bench(solve USES darkroom::load darkroom::solver)
