if(NOT DARKROOM_CLIENT)
  return()
endif()

darkroom_test(circles USES darkroom::scene)
darkroom_test(flashing SOURCES viewer.c USES darkroom::scene darkroom::load)
darkroom_test(picture_light SOURCES viewer.c USES darkroom::scene darkroom::load)
darkroom_test(picture_mine SOURCES viewer.c USES darkroom::scene)
darkroom_test(scene SOURCES viewer.c USES darkroom::scene)
