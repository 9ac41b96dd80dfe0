# Part of the browser's build, and run with Node.js.
add_executable(verdicts verdicts.c)
target_link_libraries(verdicts PRIVATE darkroom::match)
target_link_options(verdicts PRIVATE -sENVIRONMENT=node -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0
                                     -sEXIT_RUNTIME -sSTACK_OVERFLOW_CHECK=2)
set_target_properties(verdicts PROPERTIES SUFFIX .cjs)

# For the benchmark: the game with the picture's inner loops not in SIMD. A program's own files come
# before a library's.
set(spans "${PROJECT_SOURCE_DIR}/client/scene/spans.c")
get_source_file_property(options "${spans}" TARGET_DIRECTORY darkroom_scene COMPILE_OPTIONS)
set_source_files_properties("${spans}" PROPERTIES COMPILE_OPTIONS "${options};-mno-simd128")
get_target_property(sources darkroom SOURCES)
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/client/main/")
add_executable(darkroom-scalar EXCLUDE_FROM_ALL ${sources} "${spans}")
target_link_libraries(darkroom-scalar PRIVATE $<TARGET_PROPERTY:darkroom,LINK_LIBRARIES>)
