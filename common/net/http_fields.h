/* The values of the HTTP headers that matter here. They are a stranger's word. */
#pragma once

#include "common/wire/address.h"

/* Of Accept-Encoding. */
bool http_accepts_gzip(const char *encodings);

/* Of X-Forwarded-For: the last address, which is the one that the nearest proxy saw. What comes
 * before it, the caller may have made up. */
bool http_forwarded_for(const char *chain, Address *address);
