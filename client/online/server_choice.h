/* Which of the servers that answered a probe to connect to. */
#pragma once

#include "client/online/ending.h"
#include "common/net/probe.h"

#define PROBE_TIME (4 * SECOND)

typedef enum {
    CHOICE_WAIT,
    CHOICE_MADE,
    CHOICE_NONE,
} ChoiceKind;

typedef struct {
    ChoiceKind kind;
    const ProbeAnswer *answer; /* when made */
    Ending ending;             /* when there is none */
} ServerChoice;

/* With a `key`, the first answer that has it. Without, a near server with space, and of those the
 * emptiest. `elapsed` counts from the start of the probe. */
ServerChoice server_choose(const ProbeResults *results, const Fingerprint *key, Micros elapsed);
