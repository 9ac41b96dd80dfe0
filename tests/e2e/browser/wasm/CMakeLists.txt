# Part of the browser's build, and run with Node.js.
add_executable(verdicts verdicts.c)
target_link_libraries(verdicts PRIVATE darkroom::match)
target_link_options(verdicts PRIVATE -sENVIRONMENT=node -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0
                                     -sEXIT_RUNTIME -sSTACK_OVERFLOW_CHECK=2)
set_target_properties(verdicts PROPERTIES SUFFIX .cjs)
