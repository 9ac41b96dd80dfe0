#include "client/editor/proof.h"

#include <string.h>

#include "common/solver/effort.h"

enum {
    /* Less than the command line's, since a phone may have to hold them. */
    PROOF_STATES = 500000,
};

static void stop_solver(Proof *proof)
{
    solver_destroy(proof->solver);
    proof->solver = NULL;
}

static void stop_audit(Proof *proof)
{
    audit_destroy(proof->audit);
    proof->audit = NULL;
}

static void begin_again(Proof *proof)
{
    stop_solver(proof);
    stop_audit(proof);
    while (proof->shortcut_count > 0)
        route_free(&proof->shortcuts[--proof->shortcut_count].route);
    proof->unsettled_count = 0;
    proof->state = PROOF_LOOKING;
    proof->is_replaying = true;
    world_start(&proof->level, &proof->replay);
}

void proof_close(Proof *proof)
{
    begin_again(proof);
    route_free(&proof->route);
}

static bool plays_alike(const Level *a, const Level *b)
{
    return a->width == b->width && a->height == b->height && a->dark == b->dark &&
           a->torch_seconds == b->torch_seconds &&
           memcmp(a->glyphs, b->glyphs, sizeof a->glyphs) == 0;
}

void proof_set_level(Proof *proof, const Level *level)
{
    bool is_settled = plays_alike(&proof->level, level);
    proof->level = *level;
    if (!is_settled)
        begin_again(proof);
}

void proof_offer(Proof *proof, const Route *route)
{
    if (proof->state == PROOF_WON)
        return;
    route_copy(&proof->route, route);
    proof->is_authors = true;
    begin_again(proof);
}

static void note_win(Proof *proof)
{
    proof->state = PROOF_WON;
    proof->audit =
        audit_create(&proof->level, (SolverOptions){SOLVER_DECIDE, AUDIT_DEFAULT_STATES});
}

static bool replay(Proof *proof, int units)
{
    World *world = &proof->replay;
    for (Effort effort = effort_for(&proof->level, units); effort.left > 0;
         effort_spend_ticks(&effort, 1)) {
        if (world->outcome != OUTCOME_PLAYING || world->tick == proof->route.ticks) {
            proof->is_replaying = false;
            break;
        }
        world_step(&proof->level, world, proof->route.keys[world->tick]);
    }
    if (world->outcome != OUTCOME_WON)
        return false;
    proof->route.ticks = world->tick;
    note_win(proof);
    return true;
}

static bool search(Proof *proof, int effort)
{
    if (!proof->solver)
        proof->solver =
            solver_create(&proof->level, NULL, (SolverOptions){SOLVER_ADVISE, PROOF_STATES});
    if (!proof->solver) {
        proof->state = PROOF_GAVE_UP;
        for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
            proof->furthest[id] = (Furthest){proof->level.starts[id], false};
        return true;
    }
    if (!solver_run(proof->solver, effort))
        return false;
    const SolverResult *result = solver_result(proof->solver);
    for (SpiritId id = 0; id < SPIRIT_COUNT; id++)
        proof->furthest[id] =
            (Furthest){result->spirits[id].nearest, result->spirits[id].distance == 0};
    proof->state = solver_found_no_way(result->verdict) ? PROOF_NO_WAY : PROOF_GAVE_UP;
    if (result->verdict == SOLVER_WON) {
        route_free(&proof->route);
        proof->route = solver_take_route(proof->solver);
        proof->is_authors = false;
        note_win(proof);
    }
    stop_solver(proof);
    return true;
}

static bool look_for_shortcuts(Proof *proof, int effort)
{
    AuditStatus status = audit_run(proof->audit, effort);
    if (status == AUDIT_FOUND) {
        const Finding *finding = audit_finding(proof->audit);
        if (finding->verdict == SOLVER_WON) {
            Shortcut *shortcut = &proof->shortcuts[proof->shortcut_count++];
            shortcut->piece = finding->piece;
            route_copy(&shortcut->route, &finding->route);
        } else if (!solver_found_no_way(finding->verdict)) {
            proof->unsettled_count++;
        }
    }
    if (status == AUDIT_FINISHED || proof->shortcut_count == PROOF_MAX_SHORTCUTS)
        stop_audit(proof);
    return status != AUDIT_SEARCHING;
}

bool proof_run(Proof *proof, int effort)
{
    if (proof->audit)
        return look_for_shortcuts(proof, effort);
    if (!proof_is_busy(proof))
        return false;
    return proof->is_replaying ? replay(proof, effort) : search(proof, effort);
}
