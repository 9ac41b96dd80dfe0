darkroom_library(sim_test_support SOURCES game.c USES darkroom::sim darkroom::test_support)

foreach(name movement light lamps plates torches lurkers shades hourglass snapshot properties)
  darkroom_test(sim_${name} USES darkroom::sim_test_support)
endforeach()
darkroom_test(sim_crowds USES darkroom::sim_test_support darkroom::test_crowds)
