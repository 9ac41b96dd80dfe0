/* Asks the solver, for each piece of a level in turn, whether the level can be won without it. Like
 * the solver it works in slices, and is cancelled by being destroyed. */
#pragma once

#include "common/solver/pieces.h"
#include "common/solver/solver.h"

enum {
    AUDIT_DEFAULT_STATES = 300000,
};

typedef struct {
    Piece piece;
    SolverVerdict verdict; /* SOLVER_WON is a shortcut */
    int states;
    Route route; /* of a shortcut, in the level that piece_disable makes */
} Finding;

typedef struct Audit Audit;

/* Copies the level. The options are those of each search. NULL without memory. */
Audit *audit_create(const Level *level, SolverOptions options);
void audit_destroy(Audit *audit);

typedef enum {
    AUDIT_SEARCHING,
    AUDIT_FOUND, /* it has finished with one more piece */
    AUDIT_FINISHED,
} AuditStatus;

AuditStatus audit_run(Audit *audit, int effort);

/* The piece that it is at, or has just finished with. Valid until it is run again. */
const Finding *audit_finding(const Audit *audit);

/* As solver_stop, for the piece that it is at. */
void audit_stop_search(Audit *audit);
