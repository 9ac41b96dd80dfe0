/* What a level's code carries, and how that is packed into bytes. docs/levels.md has the format. */
#pragma once

#include "common/match/route.h"
#include "common/sim/units.h"

enum {
    PARCEL_MAX_PACKED = 11600, /* bytes */
    PROOF_MAX_MINUTES = 20,
    PROOF_MAX_TICKS = PROOF_MAX_MINUTES * 60 * TICKS_PER_SECOND,
};

/* In the order of how much of a code was there. */
typedef enum {
    CODE_MISSING,
    CODE_TOO_NEW,
    CODE_CUT_SHORT,
    CODE_DAMAGED,
    CODE_CASE_CHANGED,
    CODE_TOO_LARGE,
    CODE_PROOF_TOO_LONG,
    CODE_NO_MEMORY,
    CODE_OK,
} CodeProblem;

typedef struct {
    char name[LEVEL_NAME_SIZE]; /* plain text, for a level whose header gives none */
    uint8_t *file;              /* as its author saved it, which need not be a sound level */
    size_t size;
    Route proof; /* said to win it; empty if there is none */
} Parcel;

/* Fills in at most PARCEL_MAX_PACKED bytes. */
CodeProblem parcel_pack(const Parcel *parcel, uint8_t *packed, size_t *size);

/* Whatever follows the packed bytes is ignored. The caller frees the parcel, whose file is followed
 * by a zero. After a problem it is all zeros. */
CodeProblem parcel_unpack(Parcel *parcel, const uint8_t *packed, size_t size);
void parcel_free(Parcel *parcel);

/* Whether the route wins the level, within PROOF_MAX_TICKS. If so it is cut off at the win. */
bool proof_holds(const Level *level, Route *proof);
