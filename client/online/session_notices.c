/* What the server says. Its bytes are trusted no more than it trusts a client's. */
#include <stdlib.h>
#include <string.h>

#include "client/online/session.h"
#include "common/level/parse.h"

enum {
    PING_SMOOTHING = 8,
};

static void show_ping(Session *session, SeatId seat, int ping_ms)
{
    int *shown = &session->view.pings_ms[seat];
    /* During a level there is a frame every time anyway. */
    session->view.news += *shown != ping_ms && !session->view.room.running;
    *shown = ping_ms;
}

static void time_round_trip(Session *session, const ServerPulse *pulse, Micros now)
{
    Micros sent_at = session->stamped_at[pulse->stamp];
    Micros sample = now - sent_at - pulse->held_ms * MILLISECOND;
    if (sent_at == 0 || sample < 0 || sample > MAX_PING_MS * MILLISECOND)
        return;
    Micros change = sample - session->round_trip;
    session->round_trip += session->round_trip == 0 ? change : change / PING_SMOOTHING;
    show_ping(session, session->view.seat, (int)(session->round_trip / MILLISECOND));
}

/* When the server sent what arrives now, in the game's time. */
static Micros sending_time(const Session *session, Micros now)
{
    return session_game_time(session, now - session->round_trip / 2);
}

static void look_for_verdict(Session *session, Micros now)
{
    const World *world = &session->prediction.history.world;
    if (world->outcome == OUTCOME_PLAYING)
        return;
    if (world->outcome == OUTCOME_WON && session->won_at == 0)
        session->won_at = now;
    if (session->judged_attempt == session->attempt)
        return;
    session->judged_attempt = session->attempt;
    session->has_verdict = true;
    Verdict *verdict = &session->verdict;
    *verdict = (Verdict){
        .attempt = session->view.room.attempt, .outcome = world->outcome, .tick = world->tick};
    verdict->attempt.is_aided |= session->own_hints.is_aided;
    memcpy(verdict->level_id, session->level.id, sizeof verdict->level_id);
    world_verdict_text(&session->level.level, world, verdict->text);
    session->view.news++;
}

void session_take_pulse(Session *session, const ServerPulse *pulse, Micros now)
{
    time_round_trip(session, pulse, now);
    show_ping(session, other_seat(session->view.seat), pulse->partner_ping_ms);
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
    session->view.seat = (SeatId)welcome->seat;
    session->whereabouts = welcome->whereabouts;
    session->entry.kind = ENTRY_RETURN;
    session->spent_old_token |= welcome->by_old_token;
    session->entry.has_old_token = false;
    session->old_token_count = 0;
    session->has_advanced = false;
}

static void forget_attempt(Session *session)
{
    session->attempt = session->own_ticks_held = 0;
    session->won_at = 0;
    session->own_hints = (Attempt){.hint.count = session->own_hints.hint.count};
    session->has_advanced = session->awaits_world = session->has_asked_for_past = false;
    session->wants_world = session->wants_past = false;
    session_stop_rewinding(session);
}

static void follow_attempt(Session *session, bool was_running, Micros now)
{
    const RoomState *room = &session->view.room;
    Prediction *prediction = &session->prediction;
    bool is_new = room->attempt.number != session->attempt;
    if (is_new) {
        bool goes_back = session->attempt != 0 && room->attempt.began_at > 0;
        forget_attempt(session);
        session->attempt = room->attempt.number;
        if (goes_back)
            prediction_reset(prediction, view_spirit(&session->view));
        else
            prediction_start(prediction, &session->level.level, view_spirit(&session->view));
    }
    /* The world is sent next, to whoever cannot know it. */
    if (!session->knows_room || (is_new && room->attempt.began_at > 0))
        session->awaits_world = prediction->is_lost = true;
    /* A server of the first release forgets to, if the level starts by this player's return. */
    session->wants_world |= !session->knows_room && is_new && room->server_features == 0;
    if (room->running && (is_new || !was_running)) {
        Micros sent_at = sending_time(session, now);
        pace_start(&session->pace, prediction_tick(prediction),
                   sent_at - room->clock_ms * MILLISECOND,
                   sent_at + session_game_time(session, room->starts_in_ms * MILLISECOND));
    }
}

/* A pick that went down with the last line is sent again, unless there is a newer one. */
static void follow_picks(Session *session)
{
    HeldPick *sent = &session->sent_pick;
    if (sent->is_there && !session->knows_room && !session->next_pick.is_there &&
        session->view.room.picks != session->picks_sent) {
        session->next_pick = *sent;
        *sent = (HeldPick){0};
    } else if (!session->knows_room || session->view.room.picks == session->picks_sent) {
        session_drop_pick(sent);
    }
}

static bool take_room(Session *session, const RoomState *room, Micros now)
{
    RoomView *view = &session->view;
    bool is_playing = room->phase == PHASE_PLAYING;
    if (is_playing && (room->attempt.number == 0 || session->level.serial == 0 ||
                       room->level_serial != session->level.serial))
        return false;
    bool was_running = session->knows_room && view->room.running;
    /* A server of the first release does not say how an attempt began. */
    bool is_retry = room->attempt.number == session->attempt
                        ? view->room.attempt.began != BEGAN_WITH_LEVEL
                        : session->attempt != 0;
    view->room = *room;
    if (room->server_features == 0 && is_retry)
        view->room.attempt.began = BEGAN_AFTER_DEATH;
    if (is_playing)
        follow_attempt(session, was_running, now);
    else
        forget_attempt(session);
    follow_picks(session);
    session->knows_room = view->has_entered = true;
    view->status = SESSION_IN_ROOM;
    return true;
}

static void keep_level_file(Session *session, Bytes file)
{
    free(session->level_file);
    session->level_file =
        catalog_find(session->level.id, &(CatalogEntry){0}) ? NULL : malloc(file.size);
    session->level_file_size = file.size;
    if (session->level_file)
        memcpy(session->level_file, file.data, file.size);
}

static bool take_level(Session *session, const LevelNotice *notice)
{
    LevelInPlay *level = &session->level;
    if (notice->serial != level->serial) {
        Bytes file = notice->is_own && session->sent_pick.is_there ? session->sent_pick.pick.file
                                                                   : notice->file;
        Diagnostics report;
        forget_attempt(session);
        level->serial = 0;
        if (!level_parse(&level->level, notice->id, file.data, file.size, &report))
            return false;
        level->serial = notice->serial;
        memcpy(level->id, notice->id, sizeof level->id);
        keep_level_file(session, file);
    }
    session->owes_level_receipt = true;
    return true;
}

static bool take_world(Session *session, const WorldNotice *notice, Micros now)
{
    Prediction *prediction = &session->prediction;
    if (session->attempt == 0 || notice->attempt != session->attempt)
        return true;
    if (!prediction_adopt(prediction, notice, now))
        return false;
    session->awaits_world = false;
    session->own_ticks_held = notice->keys[prediction->own].end;
    Micros played = duration_of(prediction_tick(prediction));
    if (session->pace.played < played)
        session->pace.played = played;
    if (prediction->history.origin.tick > 0 && notice->past.size > 0 &&
        !session->has_asked_for_past)
        session->wants_past = session->has_asked_for_past = true;
    look_for_verdict(session, now);
    return true;
}

/* How it was won is not told, so it earns no medal. */
static void take_win(Session *session, const WinNotice *win)
{
    if (win->attempt <= session->judged_attempt)
        return;
    session->judged_attempt = win->attempt;
    session->has_verdict = true;
    Verdict *verdict = &session->verdict;
    *verdict = (Verdict){.attempt = {.number = win->attempt, .is_aided = true},
                         .outcome = OUTCOME_WON,
                         .tick = win->tick};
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
    case NOTICE_FLIP: session->view.flip = notice->flip; return true;
    case NOTICE_UNREADABLE:
        session_refuse_pick(session, &session->sent_pick, PICK_UNREADABLE);
        return true;
    default: return true; /* from a later version */
    }
}

static void take_goodbye(Session *session, Refusal refusal, Micros now)
{
    /* A server of the first release has no other way to say so, and holds the seat. */
    bool cannot_read_pick = refusal == REFUSAL_BAD_MESSAGE && session->sent_pick.is_there &&
                            session->view.room.server_features == 0;
    if (cannot_read_pick)
        session_refuse_pick(session, &session->sent_pick, PICK_UNREADABLE);
    if (cannot_read_pick || (refusal == REFUSAL_SEAT_LOST && session_try_old_token(session)))
        session_disconnected(session, now);
    else
        session_end(session, (Ending){.kind = ENDING_REFUSED, .refusal = refusal});
}

bool session_take_notice(Session *session, const Notice *notice, Micros now)
{
    if (notice->type == NOTICE_GOODBYE) {
        take_goodbye(session,
                     notice->refusal < REFUSAL_COUNT ? (Refusal)notice->refusal : REFUSAL_OTHER,
                     now);
    } else if (session->is_seated) {
        return take_room_notice(session, notice, now);
    } else if (notice->type == NOTICE_WELCOME) {
        take_welcome(session, &notice->welcome);
    } else if (notice->type == NOTICE_KNOCKED && session->view.status == SESSION_CONNECTING) {
        session->view.status = SESSION_KNOCKING;
    }
    return true;
}
