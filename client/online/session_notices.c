/* What the server says. Its bytes are trusted no more than it trusts a client's. */
#include <string.h>

#include "client/online/session.h"
#include "common/level/parse.h"

enum {
    PING_SMOOTHING = 8,
};

static void time_round_trip(Session *session, const ServerPulse *pulse, Micros now)
{
    Micros sent_at = session->stamped_at[pulse->stamp];
    Micros sample = now - sent_at - pulse->held_ms * MILLISECOND;
    if (sent_at == 0 || sample < 0 || sample > MAX_PING_MS * MILLISECOND)
        return;
    Micros change = sample - session->round_trip;
    session->round_trip += session->round_trip == 0 ? change : change / PING_SMOOTHING;
    session->ping_ms = (int)(session->round_trip / MILLISECOND);
}

/* When the server sent what arrives now. */
static Micros sending_time(const Session *session, Micros now)
{
    return now - session->round_trip / 2;
}

static void look_for_verdict(Session *session, Micros now)
{
    const World *world = &session->prediction.confirmed;
    if (world->outcome == OUTCOME_PLAYING)
        return;
    if (session->judged_attempt != session->attempt) {
        session->judged_attempt = session->attempt;
        session->has_verdict = true;
        session->verdict.world = *world;
        memcpy(session->verdict.level_id, session->level_id, sizeof session->level_id);
        world_verdict_text(&session->level, world, session->verdict.text);
        session->news++;
    }
    if (world->outcome == OUTCOME_WON && session->advances && session->seat == SEAT_HOST &&
        session->advance_at == 0 && !session->has_advanced)
        session->advance_at = now + duration_of(NEXT_LEVEL_TICKS);
}

void session_take_pulse(Session *session, const ServerPulse *pulse, Micros now)
{
    time_round_trip(session, pulse, now);
    session->partner_ping_ms = pulse->partner_ping_ms;
    if (pulse->attempt == 0 || pulse->attempt != session->attempt || !session->knows_room ||
        session->awaits_world)
        return;

    session->own_ticks_held = pulse->own_ticks_held;
    if (pulse->clock_runs) {
        /* On average the clock was half way through the tick that it names. */
        Micros clock =
            duration_of((int64_t)pulse->confirmed + pulse->clock_lead) + duration_of(1) / 2;
        pace_steer(&session->pace, sending_time(session, now) - clock);
    }
    bool was_lost = session->prediction.is_lost;
    prediction_confirm(&session->prediction, pulse, now);
    session->wants_world |= session->prediction.is_lost && !was_lost;
    look_for_verdict(session, now);
}

static void take_welcome(Session *session, const Welcome *welcome)
{
    session->is_seated = true;
    session->seat = (SeatId)welcome->seat;
    memcpy(session->public_address, welcome->public_address, sizeof session->public_address);
    session->entry.kind = ENTRY_RETURN;
    session->entry.has_old_token = false;
    session->has_advanced = false;
}

static void forget_attempt(Session *session)
{
    session->attempt = session->own_ticks_held = 0;
    session->advance_at = 0;
    session->has_advanced = session->awaits_world = session->wants_world = false;
}

static void follow_attempt(Session *session, bool was_running, Micros now)
{
    const RoomState *room = &session->room;
    bool is_new = room->attempt != session->attempt;
    if (is_new) {
        forget_attempt(session);
        session->attempt = room->attempt;
        prediction_start(&session->prediction, &session->level, session_spirit(session));
    }
    /* Whoever comes into an attempt under way is sent its world next. */
    if (!session->knows_room)
        session->awaits_world = session->prediction.is_lost = true;
    if (room->running && (is_new || !was_running)) {
        Micros sent_at = sending_time(session, now);
        pace_start(&session->pace, prediction_tick(&session->prediction),
                   sent_at - room->clock_ms * MILLISECOND,
                   sent_at + room->starts_in_ms * MILLISECOND);
    }
}

static bool take_room(Session *session, const RoomState *room, Micros now)
{
    bool is_playing = room->phase == PHASE_PLAYING;
    if (is_playing && (room->attempt == 0 || session->level_serial == 0 ||
                       room->level_serial != session->level_serial))
        return false;
    bool was_running = session->knows_room && session->room.running;
    session->room = *room;
    if (is_playing)
        follow_attempt(session, was_running, now);
    else
        forget_attempt(session);

    /* A pick that went down with the last line is sent again. */
    if (session->pick_is_sent && room->picks == session->picks_sent)
        session->has_pick = false;
    if (!session->knows_room) {
        session->pick_is_sent = false;
        session->picks_sent = room->picks;
    }
    session->knows_room = true;
    session->status = SESSION_IN_ROOM;
    return true;
}

static bool take_level(Session *session, const LevelNotice *notice)
{
    if (notice->serial != session->level_serial) {
        forget_attempt(session);
        session->level_serial = 0;
        Diagnostics report;
        if (!level_parse(&session->level, notice->id, notice->file.data, notice->file.size,
                         &report))
            return false;
        session->level_serial = notice->serial;
        memcpy(session->level_id, notice->id, sizeof session->level_id);
    }
    session->owes_level_receipt = true;
    return true;
}

static bool take_world(Session *session, const WorldNotice *notice, Micros now)
{
    if (session->attempt == 0 || notice->attempt != session->attempt)
        return true;
    if (!prediction_adopt(&session->prediction, notice, now))
        return false;
    session->awaits_world = false;
    session->own_ticks_held = notice->keys[session->prediction.own].end;
    Micros played = duration_of(prediction_tick(&session->prediction));
    if (session->pace.played < played)
        session->pace.played = played;
    look_for_verdict(session, now);
    return true;
}

static void take_win(Session *session, const WinNotice *win)
{
    if (win->attempt <= session->judged_attempt)
        return;
    session->judged_attempt = win->attempt;
    session->has_verdict = true;
    Verdict *verdict = &session->verdict;
    verdict->world = (World){.tick = win->tick, .outcome = OUTCOME_WON};
    memcpy(verdict->level_id, win->level_id, sizeof verdict->level_id);
    win_verdict_text(win->tick, (uint64_t)win->checksum_high << 32 | win->checksum_low,
                     verdict->text);
}

static void take_chat(Session *session, const ChatNotice *notice)
{
    if (notice->chat.kind > CHAT_PING || notice->chat.phrase >= PHRASE_COUNT)
        return;
    ChatNotice oldest;
    if (session->chat_count == SESSION_QUEUE_SIZE)
        session_take_chat(session, &oldest);
    session->chat[session->chat_count++] = *notice;
}

static bool take_room_notice(Session *session, const Notice *notice, Micros now)
{
    switch (notice->type) {
    case NOTICE_ROOM: return take_room(session, &notice->room, now);
    case NOTICE_LEVEL: return take_level(session, &notice->level);
    case NOTICE_WORLD: return take_world(session, &notice->world, now);
    case NOTICE_WIN: take_win(session, &notice->win); return true;
    case NOTICE_CHAT: take_chat(session, &notice->chat); return true;
    case NOTICE_FLIP: session->flip = notice->flip; return true;
    default: return true; /* from a later version */
    }
}

bool session_take_notice(Session *session, const Notice *notice, Micros now)
{
    if (notice->type == NOTICE_GOODBYE) {
        Refusal refusal =
            notice->refusal < REFUSAL_COUNT ? (Refusal)notice->refusal : REFUSAL_OTHER;
        session_end(session, (Ending){.kind = ENDING_REFUSED, .refusal = refusal});
    } else if (session->is_seated) {
        return take_room_notice(session, notice, now);
    } else if (notice->type == NOTICE_WELCOME) {
        take_welcome(session, &notice->welcome);
    } else if (notice->type == NOTICE_KNOCKED && session->status == SESSION_CONNECTING) {
        session->status = SESSION_KNOCKING;
    }
    return true;
}
