/* What the player asks of the room, sent no faster than the server allows. */
#include <stdlib.h>
#include <string.h>

#include "client/online/session.h"
#include "common/base/text.h"
#include "common/level/parse.h"
#include "common/match/sequel.h"

void session_drop_pick(HeldPick *held)
{
    free(held->file);
    *held = (HeldPick){0};
}

void session_refuse_pick(Session *session, HeldPick *held, PickProblem problem)
{
    session_drop_pick(held);
    session->view.pick_problem = problem;
    session->view.refused_picks++;
    session->view.news++;
}

static bool hold_pick(Session *session, const Pick *pick)
{
    uint8_t *copy = pick->file.size <= LEVEL_MAX_BYTES ? malloc(pick->file.size + 1) : NULL;
    if (!copy)
        return false;
    if (pick->file.size > 0)
        memcpy(copy, pick->file.data, pick->file.size);
    HeldPick *held = &session->next_pick;
    session_drop_pick(held);
    *held = (HeldPick){.is_there = true, .pick = *pick, .file = copy};
    held->pick.file.data = copy;

    Level level;
    Diagnostics report;
    if (pick->file.size > 0 && level_parse(&level, pick->id, copy, pick->file.size, &report))
        held->needs = features_for_level(&level);
    return true;
}

static void advance(Session *session)
{
    session->has_advanced = true;
    CatalogEntry next;
    Request request = sequel_of(session->level.id, &next) == SEQUEL_LEVEL
                          ? request_for_built_in(&next, true)
                          : (Request){.type = REQUEST_LOBBY};
    session_ask(session, &request);
}

bool session_ask(Session *session, const Request *request)
{
    if (request->type == REQUEST_PICK)
        return hold_pick(session, &request->pick);
    if (request->type == REQUEST_HINT && !session_has_second_chances(session)) {
        attempt_note_hint(&session->own_hints, (HintDepth)request->depth, request->tick);
        return true;
    }
    if (session->view.status != SESSION_IN_ROOM || session->request_count == SESSION_QUEUE_SIZE ||
        (request->type == REQUEST_REWIND && !session_has_second_chances(session)))
        return false;
    Request *queued = &session->requests[session->request_count++];
    *queued = *request;
    if (request->type == REQUEST_CHAT) {
        text_copy_plain(queued->chat.text, sizeof queued->chat.text, request->chat.text);
        queued->chat.x = clamp_i32(request->chat.x, 0, LEVEL_MAX_WIDTH * CELL_PIXELS);
        queued->chat.y = clamp_i32(request->chat.y, 0, LEVEL_MAX_HEIGHT * CELL_PIXELS);
    }
    return true;
}

/* Half of what the server allows, so that a delay which bunches requests up does not pass that. */
static Rate halved(Rate rate)
{
    return (Rate){rate.interval * 2, rate.burst / 2};
}

/* False, sending nothing, if it is too soon. */
static bool try_to_send(Session *session, Request request, Micros now)
{
    if (!allowance_spend(&session->request_allowance, halved(REQUEST_RATE), 1, now))
        return false;
    session_send(session, &request);
    return true;
}

static void send_pick(Session *session, Micros now)
{
    HeldPick *next = &session->next_pick;
    if (!features_include(session->view.room.server_features, next->needs)) {
        session_refuse_pick(session, next, PICK_SERVER_TOO_OLD);
        return;
    }
    int64_t size = (int64_t)next->pick.file.size + SMALL_MESSAGE_LIMIT;
    if (!allowance_has(&session->byte_allowance, halved(REQUEST_BYTE_RATE), size, now) ||
        !try_to_send(session, (Request){.type = REQUEST_PICK, .pick = next->pick}, now))
        return;
    allowance_spend(&session->byte_allowance, halved(REQUEST_BYTE_RATE), size, now);
    session->sent_pick = *next;
    session->picks_sent = session->view.room.picks + 1;
    *next = (HeldPick){0};
}

static void send_intent(Session *session, Micros now)
{
    const Intent *intent = &session->intent;
    if (intent->paused != session->pause_sent &&
        try_to_send(session, (Request){.type = REQUEST_PAUSE, .yes = intent->paused}, now))
        session->pause_sent = intent->paused;
    if (view_is_host(&session->view) && !session->death_rule_sent)
        session->death_rule_sent =
            session->view.room.server_features == 0 ||
            try_to_send(session, (Request){REQUEST_DEATH_RULE, .yes = intent->restarts_after_death},
                        now);

    static const RequestType calls[] = {[REWIND_UNDO_RESTART] = REQUEST_UNDO_RESTART,
                                        [REWIND_HOLD] = REQUEST_HOLD_REWIND,
                                        [REWIND_RELEASE] = REQUEST_REWIND};
    if (session->rewind_owed != REWIND_NOTHING &&
        try_to_send(session,
                    (Request){(int)calls[session->rewind_owed], session->attempt,
                              .tick = session->rewinder.tick},
                    now))
        session->rewind_owed = REWIND_NOTHING;
}

/* Players who can be asked say when. Otherwise a win is on show for a fixed time. */
static bool advance_is_due(const Session *session, Micros now)
{
    if (!session->advances || !view_is_host(&session->view) || session->won_at == 0 ||
        session->has_advanced)
        return false;
    return session_has_second_chances(session)
               ? session->view.room.moves_on
               : now >= session->won_at + duration_of(NEXT_LEVEL_TICKS);
}

void session_send_requests(Session *session, Micros now)
{
    if (advance_is_due(session, now))
        advance(session);
    send_intent(session, now);
    if (session->owes_level_receipt)
        session->owes_level_receipt = !try_to_send(
            session, (Request){REQUEST_HAVE_LEVEL, .number = session->level.serial}, now);
    if ((session->wants_world || session->wants_past) &&
        try_to_send(session, (Request){REQUEST_WORLD, .yes = session->wants_past}, now))
        session->wants_world = session->wants_past = false;
    if (session->next_pick.is_there && !session->sent_pick.is_there)
        send_pick(session, now);

    int sent = 0;
    while (sent < session->request_count && try_to_send(session, session->requests[sent], now))
        sent++;
    session->request_count -= sent;
    memmove(session->requests, session->requests + sent,
            (size_t)session->request_count * sizeof *session->requests);
}
