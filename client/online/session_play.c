/* The game's side of a session. */
#include <stdlib.h>
#include <string.h>

#include "client/online/session.h"
#include "common/base/text.h"
#include "common/base/util.h"

#define SHORTEST_COUNTDOWN (300 * MILLISECOND) /* a shorter wait only evens out the start */
#define NOTICEABLE_SILENCE (300 * MILLISECOND)

static bool is_running(const Session *session)
{
    return session->attempt != 0 && session->status == SESSION_IN_ROOM && session->room.running &&
           !session->paused && !session->awaits_world &&
           session->prediction.confirmed.outcome == OUTCOME_PLAYING;
}

bool session_tick_is_due(Session *session, Micros now)
{
    session->attentive_at = now;
    return is_running(session) &&
           pace_advance(&session->pace, prediction_tick(&session->prediction),
                        prediction_can_play(&session->prediction), now);
}

void session_play_tick(Session *session, Keys keys)
{
    const InputLog *own = &session->prediction.inputs[session->prediction.own];
    session->keys_changed |= keys != (own->count > 0 ? input_at(own, own->count - 1) : 0);
    prediction_play(&session->prediction, keys);
}

Micros session_time_past_tick(const Session *session)
{
    Micros past = session->pace.played - duration_of(prediction_tick(&session->prediction));
    return !is_running(session) || past > duration_of(1) ? duration_of(1) : past < 0 ? 0 : past;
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
    const SeatState *partner = &session->room.seats[other_seat(session->seat)];
    if (session->attempt == 0)
        return PLAY_NONE;
    if (session->status != SESSION_IN_ROOM || session->awaits_world)
        return PLAY_WAITING_FOR_NETWORK;
    if (session->prediction.confirmed.outcome != OUTCOME_PLAYING)
        return PLAY_ENDED;
    if (session->paused)
        return PLAY_PAUSED;
    if (partner->paused)
        return PLAY_PAUSED_BY_PARTNER;
    if (!session->room.running)
        return partner->presence == PRESENCE_HERE ? PLAY_WAITING_FOR_NETWORK
                                                  : PLAY_WAITING_FOR_PARTNER;
    if (now < session->pace.starts_at)
        return session->room.starts_in_ms * MILLISECOND > SHORTEST_COUNTDOWN ? PLAY_COUNTDOWN
                                                                             : PLAY_RUNNING;
    if (session->pace.yielding || !prediction_can_play(&session->prediction))
        return whose_wait(session, now);
    return PLAY_RUNNING;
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

static void set_pick(Session *session, Pick pick, uint8_t *file)
{
    free(session->pick_file);
    session->pick_file = file;
    session->pick = pick;
    session->has_pick = true;
    session->pick_is_sent = false;
}

bool session_pick_level(Session *session, const char *id, Bytes file, bool start)
{
    uint8_t *copy = file.size <= LEVEL_MAX_BYTES ? malloc(file.size) : NULL;
    if (!copy)
        return false;
    memcpy(copy, file.data, file.size);
    Pick pick = {.game = GAME_LIGHT_AND_SHADOW, .start = start, .file = {copy, file.size}};
    text_copy_plain(pick.id, sizeof pick.id, id);
    set_pick(session, pick, copy);
    return true;
}

void session_pick_flip(Session *session, bool start)
{
    set_pick(session, (Pick){.game = GAME_GRAVITY_FLIP, .start = start}, NULL);
}

void session_advance_after_win(Session *session)
{
    session->advance_at = 0;
    session->has_advanced = true;
    CatalogEntry next;
    if (catalog_after(session->level_id, &next))
        session_pick_level(session, next.id, (Bytes){next.level->bytes, next.level->size}, true);
    else
        session_go_to_lobby(session);
}

static bool ask(Session *session, Request request)
{
    if (session->status != SESSION_IN_ROOM || session->request_count == SESSION_QUEUE_SIZE)
        return false;
    session->requests[session->request_count++] = request;
    return true;
}

bool session_remove_guest(Session *session)
{
    return ask(session, (Request){.type = REQUEST_REMOVE_GUEST});
}

bool session_set_ready(Session *session, bool ready)
{
    return ask(session, (Request){.type = REQUEST_READY, .yes = ready});
}

bool session_choose_spirit(Session *session, SpiritId spirit)
{
    return ask(session, (Request){.type = REQUEST_SPIRIT, .number = spirit});
}

bool session_answer_knock(Session *session, bool let_in)
{
    return ask(
        session,
        (Request){.type = REQUEST_ANSWER_KNOCK, .number = session->room.knock, .yes = let_in});
}

bool session_go_to_lobby(Session *session)
{
    return ask(session, (Request){.type = REQUEST_LOBBY});
}

bool session_restart(Session *session)
{
    uint32_t decided_on =
        session->room.phase == PHASE_FLIPPING ? session->flip.revision : session->attempt;
    return ask(session, (Request){.type = REQUEST_RESTART, .number = decided_on});
}

bool session_flip(Session *session)
{
    Request request = {.type = REQUEST_FLIP, .number = session->flip.revision};
    bool advances = spirit_flip_action(session_spirit(session)) == FLIP_ADVANCE;
    text_copy_plain(request.action, sizeof request.action, advances ? "advance" : "flip-advance");
    return ask(session, request);
}

bool session_say(Session *session, const Chat *chat)
{
    Request request = {.type = REQUEST_CHAT, .chat = *chat};
    text_copy_plain(request.chat.text, sizeof request.chat.text, chat->text);
    request.chat.x = clamp_i32(chat->x, 0, LEVEL_MAX_WIDTH * CELL_PIXELS);
    request.chat.y = clamp_i32(chat->y, 0, LEVEL_MAX_HEIGHT * CELL_PIXELS);
    return ask(session, request);
}

void session_set_paused(Session *session, bool paused)
{
    session->paused = paused;
}

void session_leave(Session *session)
{
    session->leaving = true;
}
