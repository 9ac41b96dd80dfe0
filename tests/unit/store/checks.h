/* What the store's tests ask of a store, and of the files in the scratch folder. */
#pragma once

#include "client/store/store.h"
#include "tests/support/scratch.h"

#define HERE "."

void assert_quiet(Store *store);
void assert_one_notice(Store *store, StoreProblem problem, const char *path);

/* What a copy of the game started now would find; 0 for a level not won. */
uint32_t saved_ticks(const char *id);
Settings saved_settings(void);
