# Writes OUTPUT, a C file that holds the files named in LISTING. Run by darkroom_embed.

file(STRINGS "${LISTING}" files ENCODING UTF-8)
set(arrays "")
set(entries "")
set(count 0)
foreach(file IN LISTS files)
  file(RELATIVE_PATH path "${FOLDER}" "${file}")
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const uint8_t file${count}[] = {${bytes}0};\n")
  string(APPEND entries "    {\"${path}\", file${count}, sizeof file${count} - 1},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"common/base/embedded.h\"\n${arrays}"
     "static const EmbeddedFile files[] = {\n${entries}    {0}};\n"
     "const EmbeddedFolder ${SYMBOL} = {files, ${count}};\n")
