darkroom_library(lang SOURCES lang.c USES darkroom::base)
darkroom_embed(darkroom_lang embedded_translations "${CMAKE_CURRENT_SOURCE_DIR}" */*.txt)
