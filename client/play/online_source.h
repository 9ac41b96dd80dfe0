/* The level being played in a room. */
#pragma once

#include "client/online/runner.h"
#include "client/play/source.h"

typedef struct {
    WorldSource source;
    Runner *runner;
} OnlineSource;

/* The caller keeps `level` up to date with runner_copy_level, and both alive. */
void online_source_open(OnlineSource *online, Runner *runner, const LevelInPlay *level);
