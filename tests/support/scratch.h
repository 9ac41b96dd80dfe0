/* An empty folder of its own for each test, as the current one. POSIX only. */
#pragma once

#include "tests/support/test.h"

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

/* The fixture is the folder's path. */
int enter_scratch(void **fixture);
int leave_scratch(void **fixture);

void write_text(const char *path, const char *text);

/* Valid until the next call. */
const char *text_of(const char *path);

/* How many files and folders are in the current one. */
int count_files(void);
