darkroom_library(server SOURCES server.c USES darkroom::hub darkroom::net darkroom::site)

darkroom_add_folders()
