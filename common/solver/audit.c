#include "common/solver/audit.h"

#include <stdlib.h>

struct Audit {
    Level level, changed;
    SolverOptions options;
    int cursor;
    Finding finding;
    Solver *solver; /* NULL between two pieces */
    int group;      /* that is shut without this piece, or -1 */

    /* A group and its only plate are one question. */
    bool group_is_searched[LEVEL_GROUPS];
    Finding with_group_shut[LEVEL_GROUPS];
};

Audit *audit_create(const Level *level, SolverOptions options)
{
    Audit *audit = calloc(1, sizeof *audit);
    if (audit) {
        audit->level = *level;
        audit->options = options;
        audit->group = -1;
    }
    return audit;
}

/* A group's route is kept for its other piece. */
static void drop_route(Audit *audit)
{
    if (audit->group < 0)
        route_free(&audit->finding.route);
    audit->finding.route = (Route){0};
}

void audit_destroy(Audit *audit)
{
    if (!audit)
        return;
    solver_destroy(audit->solver);
    drop_route(audit);
    for (int group = 0; group < LEVEL_GROUPS; group++)
        route_free(&audit->with_group_shut[group].route);
    free(audit);
}

static AuditStatus close_piece(Audit *audit)
{
    solver_destroy(audit->solver);
    audit->solver = NULL;
    if (audit->group >= 0) {
        audit->group_is_searched[audit->group] = true;
        audit->with_group_shut[audit->group] = audit->finding;
    }
    return AUDIT_FOUND;
}

static AuditStatus open_piece(Audit *audit)
{
    drop_route(audit);
    Piece piece;
    if (!piece_next(&audit->level, &audit->cursor, &piece))
        return AUDIT_FINISHED;
    audit->group = piece_shuts_group(&audit->level, piece);
    if (audit->group >= 0 && audit->group_is_searched[audit->group]) {
        audit->finding = audit->with_group_shut[audit->group];
        audit->finding.piece = piece;
        return AUDIT_FOUND;
    }
    piece_disable(&audit->level, piece, &audit->changed);
    audit->solver = solver_create(&audit->changed, NULL, audit->options);
    audit->finding = (Finding){.piece = piece};
    if (audit->solver)
        return AUDIT_SEARCHING;
    audit->finding.verdict = SOLVER_OUT_OF_MEMORY;
    return close_piece(audit);
}

AuditStatus audit_run(Audit *audit, int effort)
{
    if (!audit->solver)
        return open_piece(audit);
    bool finished = solver_run(audit->solver, effort);
    const SolverResult *result = solver_result(audit->solver);
    audit->finding.verdict = result->verdict;
    audit->finding.states = result->states;
    if (!finished)
        return AUDIT_SEARCHING;
    audit->finding.route = solver_take_route(audit->solver);
    return close_piece(audit);
}

const Finding *audit_finding(const Audit *audit)
{
    return &audit->finding;
}

void audit_stop_search(Audit *audit)
{
    if (audit->solver)
        solver_stop(audit->solver);
}
