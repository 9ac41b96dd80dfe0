darkroom_test(solver USES darkroom::solver)
darkroom_test(audit USES darkroom::solver)
darkroom_test(hint USES darkroom::load darkroom::solver)
