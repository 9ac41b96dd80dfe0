/* A player's stay in one room, from the first dial to the goodbye, reconnections included. It does
 * no I/O: the window, the bot and the network simulator all drive this same code.
 *
 * The game reads the fields marked so, and calls the functions of the first two groups, none of
 * which sends anything: what they ask for goes out with the next session_update.
 *
 * session.c keeps the line, session_notices.c takes what the server says, and session_play.c is the
 * game's side. */
#pragma once

#include "client/online/ending.h"
#include "client/online/pace.h"
#include "client/online/prediction.h"
#include "common/wire/link.h"

enum {
    SESSION_QUEUE_SIZE = 16, /* of requests going out, and of chat coming in */
};

typedef enum {
    SESSION_CONNECTING,
    SESSION_KNOCKING, /* the player inside is being asked */
    SESSION_IN_ROOM,
    SESSION_RECONNECTING,
    SESSION_ENDED,
} SessionStatus;

/* Why the level does or does not move. */
typedef enum {
    PLAY_NONE, /* no level is being played */
    PLAY_RUNNING,
    PLAY_COUNTDOWN,
    PLAY_PAUSED,
    PLAY_PAUSED_BY_PARTNER,
    PLAY_WAITING_FOR_PARTNER, /* whose presence in `room` says more */
    PLAY_WAITING_FOR_NETWORK, /* this player's own */
    PLAY_ENDED,               /* the server has declared a death or a win */
} PlayStatus;

typedef struct {
    EntryKind kind; /* ENTRY_CREATE, ENTRY_JOIN or ENTRY_KNOCK */
    const char *name;
    const char *password;
    RoomCode code;
    const Fingerprint *key;     /* that the server must have, or NULL */
    const SeatToken *old_token; /* from a saved ticket, or NULL */
    bool advances;              /* as host, moves on after a win: to the next level or the lobby */
} SessionOptions;

/* None of these may call back into the session. */
typedef struct {
    void *context;
    void (*dial)(void *context); /* drops any line, and opens a new one */
    void (*send)(void *context, int peer, Channel channel, Bytes packet);
    void (*hang_up)(void *context); /* once what was sent has arrived */
} SessionPorts;

typedef struct {
    char level_id[LEVEL_ID_SIZE];
    World world; /* of a win that was learnt of late, only the tick and the outcome */
    char text[VERDICT_TEXT_SIZE];
} Verdict;

typedef enum {
    LINE_DOWN,
    LINE_DIALING,
    LINE_GREETING,
    LINE_OPEN,
} LineState;

typedef struct {
    /* For the game to read. */
    SessionStatus status;
    Ending ending;
    uint32_t news; /* rises whenever anything here changes, but for the pings and the prediction */
    SeatId seat;
    RoomState room;
    int ping_ms, partner_ping_ms;
    uint32_t level_serial;        /* of `level`; 0 before the first */
    char level_id[LEVEL_ID_SIZE]; /* a built-in level's id, or a file's name */
    FlipNotice flip;
    uint32_t attempt; /* that `prediction` is about, or 0 */
    Prediction prediction;
    Pace pace;
    uint64_t bytes_sent, bytes_received; /* of packets, without IP, UDP and ENet */
    uint32_t reconnections;

    /* The line. */
    SessionPorts ports;
    LineState line;
    Micros line_deadline, give_up_at, heard_at;
    EntryRequest entry;
    bool has_key;
    Fingerprint key;
    char public_address[ENDPOINT_TEXT_SIZE];
    Greeting greeting;
    Link link;
    Decoder *decoder;
    bool is_seated;  /* on this line */
    bool knows_room; /* and has been sent its state */

    /* Pulses. */
    int stamp;
    Micros stamped_at[PULSE_STAMPS];
    Micros pulsed_at, round_trip, attentive_at;
    bool keys_changed, awaits_world;
    uint32_t own_ticks_held;

    /* What the game has asked for. */
    Request requests[SESSION_QUEUE_SIZE];
    int request_count;
    Allowance request_allowance, byte_allowance;
    Pick pick;
    uint8_t *pick_file;
    bool has_pick, pick_is_sent;
    uint32_t picks_sent; /* what the room will count once it has them all */
    bool paused, pause_sent, wants_world, owes_level_receipt, leaving;
    bool advances, has_advanced;
    Micros advance_at; /* 0 unless a win is on show */

    /* What the game has yet to take. */
    ChatNotice chat[SESSION_QUEUE_SIZE];
    int chat_count;
    bool has_verdict;
    uint32_t judged_attempt;
    Verdict verdict;

    Level level; /* for the game to read; a pick replaces it in place */
} Session;

/* The first session_update dials. NULL without memory. */
Session *session_create(const SessionOptions *options, const SessionPorts *ports, Micros now);
void session_destroy(Session *session);

/* Playing. Ask whether a tick is due at every frame, and at least twice a second while nothing
 * moves: a game that does not ask is taken to be stuck, and the room waits for it. */

bool session_tick_is_due(Session *session, Micros now);
void session_play_tick(Session *session, Keys keys);

/* How far the game's time is past the latest tick, to draw between the last two. */
Micros session_time_past_tick(const Session *session);

PlayStatus session_play_status(const Session *session, Micros now);
bool session_take_verdict(Session *session, Verdict *verdict);
bool session_take_chat(Session *session, ChatNotice *chat);

static inline SpiritId session_spirit(const Session *session)
{
    return seat_spirit(&session->room, session->seat);
}

/* Asking. Those that return false were not taken: the line is down, or too many are waiting. */

/* The host's. `file` is copied, and must be a level that parses. */
bool session_pick_level(Session *session, const char *id, Bytes file, bool start);
void session_pick_flip(Session *session, bool start);
bool session_remove_guest(Session *session);

bool session_set_ready(Session *session, bool ready);
bool session_choose_spirit(Session *session, SpiritId spirit);
bool session_answer_knock(Session *session, bool let_in);
bool session_go_to_lobby(Session *session);
bool session_restart(Session *session); /* the attempt, or the run of Gravity Flip */
bool session_flip(Session *session);    /* this player's one action */
bool session_say(Session *session, const Chat *chat);
void session_set_paused(Session *session, bool paused);
void session_leave(Session *session);

/* The line's side. */

/* Sends what is due, and returns when it must next be called. */
Micros session_update(Session *session, Micros now);
void session_connected(Session *session, Micros now);
void session_receive(Session *session, Channel channel, Bytes packet, Micros now);
void session_disconnected(Session *session, Micros now);
void session_end(Session *session, Ending ending);

/* The rest is shared by the session's own files. */

void session_send(Session *session, const Request *request);
void session_take_pulse(Session *session, const ServerPulse *pulse, Micros now);
bool session_take_notice(Session *session, const Notice *notice, Micros now);
void session_advance_after_win(Session *session);
