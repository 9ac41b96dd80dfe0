darkroom_test(level_forms)
darkroom_test(level_refusals)
darkroom_test(design USES darkroom::design)
darkroom_test(shipped_levels USES darkroom::design darkroom::load darkroom::solver)
