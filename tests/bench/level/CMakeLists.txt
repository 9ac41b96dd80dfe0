darkroom_bench(solve USES darkroom::load darkroom::solver)
darkroom_bench(hint USES darkroom::load darkroom::solver darkroom::test_crowds)
