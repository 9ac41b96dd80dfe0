# Fills SITE from the sources in ROOT, the linked game in PROGRAMS and the font in the working
# folder. Each file gets a gzipped twin.
cmake_minimum_required(VERSION 3.21)

set(page "${ROOT}/client/platform/page")
file(GLOB scripts RELATIVE "${page}" "${page}/*.js")
list(TRANSFORM scripts PREPEND "${page}/" OUTPUT_VARIABLE files)
file(REMOVE_RECURSE "${SITE}")
file(COPY ${files} "${page}/page.css" "${page}/manifest.json" "${ROOT}/client/art/icon.svg"
          "${PROGRAMS}/darkroom.js" "${PROGRAMS}/darkroom.wasm" "${CMAKE_BINARY_DIR}/font.ttf"
     DESTINATION "${SITE}" NO_SOURCE_PERMISSIONS)

file(GLOB licences "${ROOT}/build/web/prefix/licences/*.txt")
execute_process(
  COMMAND tail --lines=+1 ${licences} /usr/share/doc/emscripten/copyright
          /usr/share/doc/fonts-wqy-microhei/copyright /usr/share/common-licenses/Apache-2.0
  COMMAND sed -E "s,^==> .*/([^/]*)(/copyright|\\.txt) <==,==> \\1 <==,"
  OUTPUT_FILE "${SITE}/licences.txt" COMMAND_ERROR_IS_FATAL ANY)

# What the page must know before the game runs: the Facts of types.d.ts.
file(SIZE "${SITE}/darkroom.wasm" code_size)
file(SIZE "${SITE}/font.ttf" font_size)
math(EXPR bytes "${code_size} + ${font_size}")
set(facts "{\"bytes\": ${bytes}, \"words\": {}}")
file(GLOB books RELATIVE "${ROOT}/client/lang" "${ROOT}/client/lang/*/browser.txt")
foreach(book IN LISTS books)
  cmake_path(GET book PARENT_PATH tag)
  string(JSON facts SET "${facts}" words ${tag} {})
  file(STRINGS "${ROOT}/client/lang/${book}" lines REGEX "^page\\." ENCODING UTF-8)
  foreach(line IN LISTS lines)
    string(REGEX MATCH "^([a-z_.]+) *= *(.*)" _ "${line}")
    set(key "${CMAKE_MATCH_1}")
    string(REGEX REPLACE "[\\\"]" "\\\\\\0" text "${CMAKE_MATCH_2}")
    string(JSON facts SET "${facts}" words ${tag} "${key}" "\"${text}\"")
  endforeach()
endforeach()
string(JSON too_old GET "${facts}" words en page.too_old)
string(REPLACE "<" "\\u003c" facts "${facts}")

list(REMOVE_ITEM scripts page.js metronome.js)
list(TRANSFORM scripts REPLACE ".+" "<link rel=\"modulepreload\" href=\"\\0\">")
list(JOIN scripts "\n" preloads)
configure_file("${page}/index.html" "${SITE}/index.html" @ONLY)

file(GLOB files "${SITE}/*")
execute_process(COMMAND gzip --best --keep --no-name ${files} COMMAND_ERROR_IS_FATAL ANY)
