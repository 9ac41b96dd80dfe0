/* The release that this program belongs to. The protocol and saved files have their own numbers. */
#pragma once

const char *darkroom_version(void);
