/* The game's page: the files of one folder, each with a NAME.gz beside it. They are opened once, so
 * a request only ever picks among them, and are read piece by piece, so they take no memory. */
#pragma once

#include "common/net/pages.h"

typedef struct Site Site;

/* Looks in DARKROOM_WEB_ROOT, or else where a build, a package or a zip has it beside the program.
 * NULL if this build has no page. */
Site *site_open(void);
void site_close(Site *site); /* NULL does nothing */

/* They last as long as the site. With NULL, there is a page that says how to get one. */
Pages site_pages(Site *site);
