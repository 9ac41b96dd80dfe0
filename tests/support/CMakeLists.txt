darkroom_library(test_support SOURCES grid.c USES darkroom::level PkgConfig::cmocka)
darkroom_add_folders()
