/* Threads for calls that block and cannot be hurried. Nobody waits for one, not even the exit. */
#pragma once

#include <stdbool.h>

bool thread_start_detached(void (*run)(void *context), void *context);
