/* The search behind `solve`, which `share` uses too. */
#pragma once

#include "tools/level/document.h"
#include "tools/level/watch.h"

/* Goes on from the end of `route`, and adds to it. Says on standard error how it went. */
bool solve(const Document *document, Route *route, Watch *watch);
