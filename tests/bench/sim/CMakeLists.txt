darkroom_bench(tick USES darkroom::sim darkroom::match darkroom::test_crowds)
