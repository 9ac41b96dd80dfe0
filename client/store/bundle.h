/* The player's own levels and best runs as one file, to take to another game. After its heading,
 * each line is `level` or `run`, and a level's code. */
#pragma once

#include "client/store/store.h"

#define BUNDLE_NAME "levels.txt"

typedef enum {
    BUNDLE_WHOLE,
    BUNDLE_IN_PART,
    BUNDLE_NONE, /* it could not be written, or is some other file */
} BundleResult;

BundleResult bundle_export(const Store *store, const char *path);

/* Adds the levels that are not there yet, and the runs that win and are faster. */
BundleResult bundle_import(Store *store, const char *path);
