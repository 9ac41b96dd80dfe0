/* What every program does first, and how it ends. */
#pragma once

enum {
    EXIT_OK = 0,
    EXIT_NEGATIVE = 1, /* a negative result, or bad input */
    EXIT_WRONG_CALL = 2,
};

/* Reopens any closed standard descriptor, on which libuv would abort, and ignores SIGPIPE.
 * On Windows, joins the console that the program was started from, if any, and sets it to UTF-8. */
void process_prepare(void);

/* Sets the limit on open files as near to `wanted` as it can, and returns it. */
int process_set_file_limit(int wanted);
