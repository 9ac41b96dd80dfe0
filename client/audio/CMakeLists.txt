darkroom_library(synth
  SOURCES ambience.c director.c reverb.c score.c synth.c tunes.c voice.c
  USES darkroom::sim m)
darkroom_library(audio SOURCES audio.c USES darkroom::synth PkgConfig::sdl)
