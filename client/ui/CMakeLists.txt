darkroom_library(ui
  SOURCES events.c font.c font_file.c icons.c label.c letters.c paint.c qr_code.c scroll.c
          text_field.c ui.c widgets.c
  USES darkroom::art darkroom::input darkroom::lang darkroom::platform PkgConfig::qrcodegen
       PkgConfig::sdl_ttf m)

if(EMSCRIPTEN)
  target_sources(darkroom_ui PRIVATE system_text_browser.c)
elseif(WIN32)
  target_sources(darkroom_ui PRIVATE system_text_windows.c)
  target_link_libraries(darkroom_ui PRIVATE gdi32)
else()
  target_sources(darkroom_ui PRIVATE system_text_pango.c)
  target_link_libraries(darkroom_ui PRIVATE PkgConfig::pango)
endif()
