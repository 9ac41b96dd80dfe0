/* Playing a level, and what there is to show of it. */
#include <string.h>

#include "client/online/session.h"

#define SHORTEST_BREATHER (600 * MILLISECOND) /* a shorter wait only evens out the start */
#define NOTICEABLE_SILENCE (300 * MILLISECOND)

static bool is_running(const Session *session)
{
    return session->attempt != 0 && session->view.status == SESSION_IN_ROOM &&
           session->view.room.running && !session->intent.paused && !session->rewinder.is_on &&
           !session->awaits_world && session->prediction.history.world.outcome == OUTCOME_PLAYING;
}

bool session_tick_is_due(Session *session, Micros now)
{
    session->attentive_at = now;
    return is_running(session) &&
           pace_advance(&session->pace, prediction_tick(&session->prediction),
                        prediction_can_play(&session->prediction), session_game_time(session, now));
}

void session_play_tick(Session *session, Keys keys)
{
    const InputLog *own = &session->prediction.inputs[session->prediction.own];
    session->keys_changed |= keys != (own->count > 0 ? input_at(own, own->count - 1) : 0);
    prediction_play(&session->prediction, keys, session->attentive_at); /* when it fell due */
}

void session_stop_rewinding(Session *session)
{
    rewinder_stop(&session->rewinder);
    session->rewind_owed = REWIND_NOTHING;
    session->awaits_rewind = false;
}

static bool can_rewind(const Session *session)
{
    return session->attempt != 0 && session->view.status == SESSION_IN_ROOM &&
           !session->awaits_world && session_has_second_chances(session) &&
           session->prediction.history.world.outcome != OUTCOME_WON;
}

void session_intend(Session *session, Intent intent, Micros now)
{
    session->death_rule_sent &= intent.restarts_after_death == session->intent.restarts_after_death;
    session->intent = intent;
    Rewinder *rewinder = &session->rewinder;
    if (!can_rewind(session)) {
        session_stop_rewinding(session);
        rewinder->key_is_down &= intent.rewinds;
        return;
    }
    RewindCall call =
        rewinder_key(rewinder, intent.rewinds, session->view.room.attempt.can_undo_restart);
    if (call != REWIND_NOTHING)
        session->rewind_owed = call;
    session->awaits_rewind |= call == REWIND_RELEASE;

    bool partner_holds = view_partner(&session->view)->holds_rewind;
    rewinder_turn(rewinder, &session->prediction.history, partner_holds, now);
    if (!rewinder->is_held && !partner_holds && !session->awaits_rewind)
        rewinder_stop(rewinder);
}

static PlayStatus whose_wait(const Session *session, Micros now)
{
    const Prediction *prediction = &session->prediction;
    bool own_keys_are_missing =
        session->own_ticks_held < prediction->inputs[other_spirit(prediction->own)].count;
    return own_keys_are_missing || now - session->heard_at > NOTICEABLE_SILENCE
               ? PLAY_WAITING_FOR_NETWORK
               : PLAY_WAITING_FOR_PARTNER;
}

PlayStatus session_play_status(const Session *session, Micros now)
{
    const SeatState *partner = &session->view.room.seats[other_seat(session->view.seat)];
    if (session->attempt == 0)
        return PLAY_NONE;
    if (session->view.status != SESSION_IN_ROOM || session->awaits_world)
        return PLAY_WAITING_FOR_NETWORK;
    if (session->rewinder.is_on)
        return PLAY_REWINDING;
    if (session->prediction.history.world.outcome != OUTCOME_PLAYING)
        return PLAY_ENDED;
    if (session->intent.paused)
        return PLAY_PAUSED;
    if (partner->paused)
        return PLAY_PAUSED_BY_PARTNER;
    if (!session->view.room.running)
        return partner->presence == PRESENCE_HERE ? PLAY_WAITING_FOR_NETWORK
                                                  : PLAY_WAITING_FOR_PARTNER;
    Micros wait = session->view.room.starts_in_ms * MILLISECOND;
    if (session_game_time(session, now) < session->pace.starts_at && wait > SHORTEST_BREATHER)
        return wait > MATCH_BREATHER ? PLAY_COUNTDOWN : PLAY_RESUMING;
    if (session->pace.yielding || !prediction_can_play(&session->prediction))
        return whose_wait(session, now);
    return PLAY_RUNNING;
}

Events session_show(Session *session, Micros now, PlayView *play)
{
    Prediction *prediction = &session->prediction;
    PlayStatus was = play->status;
    play->status = session_play_status(session, now);
    /* The world that a rewind goes on from is only a moment behind the word of it. */
    if (session->awaits_world && session->view.status == SESSION_IN_ROOM && was == PLAY_REWINDING)
        play->status = was;
    if (session->attempt == 0 || session->awaits_world)
        return 0;

    play->level_serial = session->level.serial;
    play->attempt = session->view.room.attempt;
    if (!session_has_second_chances(session))
        play->attempt.hint = session->own_hints.hint;
    play->own = (int)prediction->own;
    play->settled_tick = prediction->history.world.tick;
    play->starts_in = (session->pace.starts_at - session_game_time(session, now)) * FULL_SPEED /
                      (FULL_SPEED - session->view.room.slowdown);
    play->fraction =
        is_running(session)
            ? tick_fraction(session->pace.played - duration_of(prediction_tick(prediction)))
            : 1;
    if (session->rewinder.is_on)
        play->previous = play->current =
            history_world_at(&prediction->history, session->rewinder.tick);
    else
        prediction_show(prediction, now, &play->previous, &play->current);
    return prediction_take_events(prediction);
}

bool session_take_verdict(Session *session, Verdict *verdict)
{
    if (!session->has_verdict)
        return false;
    session->has_verdict = false;
    *verdict = session->verdict;
    return true;
}

bool session_take_chat(Session *session, ChatNotice *chat)
{
    if (session->chat_count == 0)
        return false;
    *chat = session->chat[0];
    memmove(session->chat, session->chat + 1, (size_t)--session->chat_count * sizeof *chat);
    return true;
}
