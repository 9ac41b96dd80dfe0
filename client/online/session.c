#include "client/online/session.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

#define STEP_TIME (5 * SECOND) /* for a dial, and again for a handshake */
#define SILENCE_TIME (2 * SECOND)
#define REDIAL_PAUSE (250 * MILLISECOND)
#define CONNECT_TIME (30 * SECOND)
#define ATTENTION_SPAN (1 * SECOND)

bool session_try_old_token(Session *session)
{
    EntryRequest *entry = &session->entry;
    if (session->old_token_count == 0)
        return false;
    entry->has_old_token = true;
    entry->old_token = session->old_tokens[--session->old_token_count];
    /* With more to try, it asks for that seat or none. */
    entry->kind = (int)(session->old_token_count > 0 ? ENTRY_RETURN : session->kind);
    return true;
}

Session *session_create(const SessionOptions *options, const SessionPorts *ports, Micros now)
{
    Session *session = calloc(1, sizeof *session);
    if (!session || !(session->decoder = decoder_create())) {
        free(session);
        return NULL;
    }
    session->ports = *ports;
    session->advances = options->advances;
    session->line_deadline = session->attentive_at = now;
    session->give_up_at = now + CONNECT_TIME;
    session->has_key = options->key != NULL;
    if (options->key)
        session->key = *options->key;

    EntryRequest *entry = &session->entry;
    entry->kind = (int)options->kind;
    entry->code = options->code;
    random_secret(&entry->token, sizeof entry->token);
    text_copy_plain(entry->name, sizeof entry->name, options->name ? options->name : "");
    text_copy_plain(entry->password, sizeof entry->password,
                    options->password ? options->password : "");
    text_copy_plain(entry->first_unwon, sizeof entry->first_unwon,
                    options->first_unwon ? options->first_unwon : "");
    entry->features = FEATURES_OWN & ~options->lacks;
    session->kind = options->kind;
    for (int i = options->old_token_count - 1; i >= 0; i--)
        session->old_tokens[session->old_token_count++] = options->old_tokens[i];
    session_try_old_token(session);
    return session;
}

void session_destroy(Session *session)
{
    if (!session)
        return;
    link_close(&session->link);
    decoder_destroy(session->decoder);
    sodium_memzero(&session->entry, sizeof session->entry);
    sodium_memzero(session->old_tokens, sizeof session->old_tokens);
    session_drop_pick(&session->next_pick);
    session_drop_pick(&session->sent_pick);
    prediction_free(&session->prediction);
    free(session->level_file);
    free(session);
}

void session_end(Session *session, Ending ending)
{
    if (session->view.status == SESSION_ENDED)
        return;
    session->view.status = SESSION_ENDED;
    session->view.ending = ending;
    session->line = LINE_DOWN;
    session->view.news++;
    session->ports.hang_up(session->ports.context);
}

void session_disconnected(Session *session, Micros now)
{
    if (session->view.status == SESSION_IN_ROOM) {
        session->view.status = SESSION_RECONNECTING;
        session->give_up_at = now + SEAT_HELD_TIME + STEP_TIME;
        session->reconnections++;
    } else if (session->view.status == SESSION_KNOCKING) {
        session->view.status = SESSION_CONNECTING;
        session->give_up_at = now + CONNECT_TIME;
    }
    session->line = LINE_DOWN;
    session->line_deadline = now + REDIAL_PAUSE;
    session->is_seated = session->knows_room = session->pause_sent = false;
    session->owes_level_receipt = session->death_rule_sent = false;
    session->request_count = 0;
    session->view.level_coming = 0;
    session_stop_rewinding(session);
    session->view.news++;
}

void session_replying(Session *session, const char *reply, Micros now)
{
    session->view.is_replying = reply != NULL;
    snprintf(session->view.reply, sizeof session->view.reply, "%s", reply ? reply : "");
    session->line = LINE_DIALING;
    session->line_deadline = reply ? INT64_MAX : now + STEP_TIME;
    session->give_up_at = reply ? INT64_MAX : now + CONNECT_TIME;
    session->view.news++;
}

static void send_counted(void *context, int peer, Channel channel, Bytes packet)
{
    Session *session = context;
    session->bytes_sent += packet.size;
    session->ports.send(session->ports.context, peer, channel, packet);
}

void session_connected(Session *session, Micros now)
{
    if (session->line != LINE_DIALING)
        return;
    session->line = LINE_GREETING;
    session->line_deadline = now + STEP_TIME;
    handshake_greet(&session->greeting);
    send_counted(session, 0, CHANNEL_RELIABLE, (Bytes){session->greeting.hello, HELLO_SIZE});
}

void session_send(Session *session, const Request *request)
{
    link_send_message(&session->link, request_fields, request);
}

static void open_line(Session *session, const LinkKeys *keys, Micros now)
{
    link_close(&session->link);
    link_open(&session->link, keys, (Outlet){send_counted, session, 0});
    session->link.message_limit = LARGE_MESSAGE_LIMIT;
    session->line = LINE_OPEN;
    session->heard_at = now;
    session->line_deadline = now + SILENCE_TIME;
    session->pulsed_at = now - LOBBY_PULSE_INTERVAL;
    session->stamp = 0;
    memset(session->stamped_at, 0, sizeof session->stamped_at);
    session->entry.level_serial = session->level.serial;
    session_send(session, &(Request){.type = REQUEST_ENTER, .entry = session->entry});
}

/* Nothing secret is sent before the server's key is known to be the right one. */
static void finish_handshake(Session *session, Bytes reply, Micros now)
{
    Fingerprint key;
    LinkKeys keys;
    if (!handshake_finish(&session->greeting, reply, &key, &keys)) {
        session_disconnected(session, now);
    } else if (session->has_key && !fingerprint_equal(&key, &session->key)) {
        bool returning = session->view.status == SESSION_RECONNECTING;
        session_end(session,
                    (Ending){.kind = returning ? ENDING_SERVER_RESTARTED : ENDING_WRONG_KEY});
    } else {
        session->has_key = true;
        session->key = key;
        open_line(session, &keys, now);
    }
    sodium_memzero(&keys, sizeof keys);
}

static bool take_message(Session *session, Channel channel, Bytes message, Micros now)
{
    if (channel == CHANNEL_PULSE) {
        ServerPulse pulse;
        if (!server_pulse_read(session->decoder, message, &pulse))
            return false;
        session_take_pulse(session, &pulse, now);
        return true;
    }
    Notice notice = {0};
    return codec_read(session->decoder, notice_fields, message, &notice) &&
           session_take_notice(session, &notice, now);
}

void session_receive(Session *session, Channel channel, Bytes packet, Micros now)
{
    session->bytes_received += packet.size;
    if (session->line != LINE_OPEN) {
        if (session->line == LINE_GREETING && channel == CHANNEL_RELIABLE)
            finish_handshake(session, packet, now);
        return;
    }

    uint8_t buffer[LINK_PIECE_SIZE];
    Bytes message;
    LinkResult result = link_receive(&session->link, channel, packet, buffer, &message);
    if (result == LINK_BROKEN)
        session_disconnected(session, now);
    if (result == LINK_BROKEN || result == LINK_IGNORED)
        return;
    session->heard_at = now;
    if (session->link.pieces_size > LINK_BULKY_SIZE)
        session->line_deadline = now + LINK_BULKY_SILENCE_TIME;
    else if (session->line_deadline < now + SILENCE_TIME)
        session->line_deadline = now + SILENCE_TIME;
    if (channel == CHANNEL_RELIABLE) {
        session->view.level_coming = session->link.pieces_size;
        session->view.news++;
    }
    /* A thin line is not given up on while a level is coming over it. */
    if (result == LINK_PIECE && session->give_up_at < now + CONNECT_TIME)
        session->give_up_at = now + CONNECT_TIME;
    if (result == LINK_MESSAGE && !take_message(session, channel, message, now))
        session_end(session, (Ending){.kind = ENDING_BAD_SERVER});
}

static void send_pulse(Session *session, Micros now)
{
    /* Stamp 0 comes last, since a server echoes it before it has heard any. */
    session->stamp = (session->stamp + 1) % PULSE_STAMPS;
    session->stamped_at[session->stamp] = session->pulsed_at = now;
    session->keys_changed = false;

    const Prediction *prediction = &session->prediction;
    ClientPulse pulse = {.stamp = session->stamp,
                         .ping_ms = session->view.pings_ms[session->view.seat],
                         .attentive = now - session->attentive_at < ATTENTION_SPAN,
                         .attempt = session->attempt};
    if (pulse.attempt != 0) {
        pulse.partner_ticks_held = prediction->inputs[other_spirit(prediction->own)].count;
        key_span_from(&pulse.keys, &prediction->inputs[prediction->own], session->own_ticks_held);
    }
    uint8_t buffer[PULSE_BUFFER_SIZE];
    link_send(&session->link, CHANNEL_PULSE, client_pulse_write(&pulse, buffer));
}

static void tend_line(Session *session, Micros now)
{
    bool is_outside =
        session->view.status == SESSION_CONNECTING || session->view.status == SESSION_RECONNECTING;
    if (session->leaving) {
        if (session->line == LINE_OPEN)
            session_send(session, &(Request){.type = REQUEST_LEAVE});
        session_end(session, (Ending){.kind = ENDING_LEFT});
    } else if (is_outside && now >= session->give_up_at) {
        bool was_in = session->view.status == SESSION_RECONNECTING;
        session_end(session, (Ending){.kind = was_in ? ENDING_CONNECTION_LOST : ENDING_NO_ANSWER});
    } else if (now >= session->line_deadline) {
        session_disconnected(session, now);
        session->line = LINE_DIALING;
        session->line_deadline = now + STEP_TIME;
        session->ports.dial(session->ports.context);
    }
}

Micros session_update(Session *session, Micros now)
{
    if (session->view.status != SESSION_ENDED)
        tend_line(session, now);
    if (session->line != LINE_OPEN)
        return now + REDIAL_PAUSE;

    if (session->knows_room)
        session_send_requests(session, now);
    Micros interval = session->attempt != 0 ? PULSE_INTERVAL : LOBBY_PULSE_INTERVAL;
    if (session->keys_changed || now - session->pulsed_at >= interval)
        send_pulse(session, now);
    return session->pulsed_at + interval;
}
