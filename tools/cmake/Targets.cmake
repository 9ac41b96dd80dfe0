# The kinds of target that the project is made of.

# darkroom_library(NAME SOURCES file... [USES target...]) makes the library darkroom::NAME.
function(darkroom_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(darkroom_${name} STATIC ${arg_SOURCES})
  add_library(darkroom::${name} ALIAS darkroom_${name})
  target_link_libraries(darkroom_${name} PUBLIC ${arg_USES})
endfunction()

# darkroom_embed(TARGET SYMBOL FOLDER pattern...) compiles the matching files under FOLDER into
# TARGET as `const EmbeddedFolder SYMBOL` (common/base/embedded.h), sorted by path.
function(darkroom_embed target symbol folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  list(SORT files)
  set(script "${PROJECT_SOURCE_DIR}/tools/cmake/Embed.cmake")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
  # A file of its own, so that removing an input also remakes the output.
  set(listing "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.txt")
  list(JOIN files "\n" lines)
  file(GENERATE OUTPUT "${listing}" CONTENT "${lines}\n")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DSYMBOL=${symbol}" "-DFOLDER=${folder}" "-DLISTING=${listing}"
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${listing}" "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

# Adds every folder below this one that has a CMakeLists.txt.
function(darkroom_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

# Has every build check which folder includes what, whenever a source has changed.
function(darkroom_check_folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS common/*.[ch] server/*.[ch] client/*.[ch] tools/*.[ch])
  set(script "${PROJECT_SOURCE_DIR}/tools/cmake/Folders.cmake")
  add_custom_command(
    OUTPUT folders.checked
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch folders.checked
    DEPENDS ${sources} "${script}"
    VERBATIM)
  add_custom_target(folders ALL DEPENDS folders.checked)
endfunction()
