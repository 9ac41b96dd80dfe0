/* What a runner does, without the I/O: one player's side of the protocol, from the first dial to
 * the goodbye, reconnections included. Only the runner and the network simulator know of it.
 *
 * session.c keeps the line, session_notices.c takes what the server says, session_requests.c sends
 * what the player asks, and session_play.c plays the level. */
#pragma once

#include "client/online/pace.h"
#include "client/online/prediction.h"
#include "client/online/view.h"
#include "common/match/rewind.h"
#include "common/wire/link.h"

enum {
    SESSION_QUEUE_SIZE = 16, /* of requests going out, and of chat coming in */
    SESSION_MAX_OLD_TOKENS = 4,
};

typedef struct {
    EntryKind kind; /* ENTRY_CREATE, ENTRY_JOIN or ENTRY_KNOCK */
    const char *name, *password, *first_unwon;
    RoomCode code;
    const Fingerprint *key; /* that the server must have, or NULL */
    /* From saved tickets, to be tried in turn. */
    SeatToken old_tokens[SESSION_MAX_OLD_TOKENS];
    int old_token_count;
    bool advances;  /* as host, moves on after a win: to the next level or the lobby */
    Features lacks; /* to behave as an older release would */
} SessionOptions;

/* None of these may call back into the session. */
typedef struct {
    void *context;
    void (*dial)(void *context); /* drops any line, and opens a new one */
    void (*send)(void *context, int peer, Channel channel, Bytes packet);
    void (*hang_up)(void *context); /* once what was sent has arrived */
} SessionPorts;

typedef enum {
    LINE_DOWN,
    LINE_DIALING,
    LINE_GREETING,
    LINE_OPEN,
} LineState;

/* A pick, with a copy of its file. */
typedef struct {
    bool is_there;
    Pick pick;
    Features needs;
    uint8_t *file;
} HeldPick;

typedef struct {
    RoomView view;

    /* The line. */
    SessionPorts ports;
    LineState line;
    Micros line_deadline, give_up_at, heard_at;
    EntryRequest entry;
    EntryKind kind;
    SeatToken old_tokens[SESSION_MAX_OLD_TOKENS]; /* still to try, the next one last */
    int old_token_count;
    bool spent_old_token; /* the entry's */
    bool has_key;
    Fingerprint key;
    Whereabouts whereabouts;
    Greeting greeting;
    Link link;
    Decoder *decoder;
    bool is_seated;  /* on this line */
    bool knows_room; /* and has been sent its state */
    bool leaving;
    uint64_t bytes_sent, bytes_received; /* of packets, without IP, UDP and ENet */
    uint32_t reconnections;

    /* Pulses. */
    int stamp;
    Micros stamped_at[PULSE_STAMPS];
    Micros pulsed_at, round_trip, attentive_at;
    bool keys_changed;
    uint32_t own_ticks_held;

    /* What has yet to be sent. */
    Request requests[SESSION_QUEUE_SIZE];
    int request_count;
    Allowance request_allowance, byte_allowance;
    HeldPick next_pick, sent_pick; /* one is under way at a time */
    uint32_t picks_sent;           /* what the room will count once it has that */
    Intent intent;
    bool pause_sent, death_rule_sent;
    bool wants_world, wants_past, owes_level_receipt;
    RewindCall rewind_owed;

    /* The attempt. */
    uint32_t attempt; /* that `prediction` is about, or 0 */
    bool awaits_world, has_asked_for_past;
    Prediction prediction;
    Pace pace;
    Rewinder rewinder;
    bool awaits_rewind;
    Attempt own_hints; /* in a room that does not share them */
    bool advances, has_advanced;
    Micros won_at;

    /* What the game has yet to take. */
    ChatNotice chat[SESSION_QUEUE_SIZE];
    int chat_count;
    bool has_verdict;
    uint32_t judged_attempt;
    Verdict verdict;

    LevelInPlay level;
    uint8_t *level_file; /* that it was read from; NULL for a built-in level */
    size_t level_file_size;
} Session;

/* The first session_update dials. NULL without memory. */
Session *session_create(const SessionOptions *options, const SessionPorts *ports, Micros now);
void session_destroy(Session *session);

/* The game's side, as runner.h describes it. None of it sends: that is for session_update. */

bool session_ask(Session *session, const Request *request);
void session_intend(Session *session, Intent intent, Micros now);
bool session_tick_is_due(Session *session, Micros now);
void session_play_tick(Session *session, Keys keys);
PlayStatus session_play_status(const Session *session, Micros now);
Events session_show(Session *session, Micros now, PlayView *play);
bool session_take_verdict(Session *session, Verdict *verdict);
bool session_take_chat(Session *session, ChatNotice *chat);

/* The line's side. */

/* Sends what is due, and returns when it must next be called. */
Micros session_update(Session *session, Micros now);
void session_connected(Session *session, Micros now);
void session_receive(Session *session, Channel channel, Bytes packet, Micros now);
void session_disconnected(Session *session, Micros now);

/* While there is a `reply`, even an empty one, a dial may take as long as the line likes. */
void session_replying(Session *session, const char *reply, Micros now);
void session_end(Session *session, Ending ending);

/* The rest is shared by the session's own files. */

void session_send(Session *session, const Request *request);
void session_take_pulse(Session *session, const ServerPulse *pulse, Micros now);
bool session_take_notice(Session *session, const Notice *notice, Micros now);
void session_send_requests(Session *session, Micros now);
void session_drop_pick(HeldPick *held);
void session_refuse_pick(Session *session, HeldPick *held, PickProblem problem);
void session_stop_rewinding(Session *session);

/* The next old token, if there is one, goes into the entry. */
bool session_try_old_token(Session *session);

static inline bool session_has_second_chances(const Session *session)
{
    return room_offers(&session->view.room, FEATURE_SECOND_CHANCES);
}

/* The pace's own time, which runs slower in a room that has agreed on that. */
static inline Micros session_game_time(const Session *session, Micros time)
{
    return time * (FULL_SPEED - session->view.room.slowdown) / FULL_SPEED;
}
