/* A player's stay in one room, from the first dial to the goodbye, reconnections included. It takes
 * requests, and shows the room and the level being played.
 *
 * It lives on its network, and so on a thread of its own or on the caller's loop. On a thread, a
 * window that is hidden, dragged or stuck drops nobody. Nothing here waits for the network. */
#pragma once

#include "client/online/prediction.h"
#include "client/online/view.h"
#include "client/punch/stun_list.h"
#include "client/store/store.h"
#include "common/net/transport.h"

typedef struct Runner Runner;

/* Only `invite` is required. */
typedef struct {
    EntryKind kind; /* ENTRY_CREATE, ENTRY_JOIN or ENTRY_KNOCK */
    Invite invite;  /* where to look; with a code to join, and a key to pin */
    const char *name, *password;
    const char *first_unwon; /* the id of the level that this player would play next */
    bool advances;           /* as host, moves on after a win: to the next level or the lobby */
    bool websocket_only;
    StunList stun;  /* for an invite that takes a reply */
    Store *tickets; /* where to look for a ticket to a seat, and to keep one */

    void (*wake)(void *context); /* on the network's thread, when the view's `news` has risen */
    void *context;
} RunnerOptions;

/* Before network_start. NULL without memory. */
Runner *runner_open(Network *network, const RunnerOptions *options);

/* Gives up the seat if the server can be told, and frees the runner. The network must run on. */
void runner_leave(Runner *runner);

/* False if it was not taken: the line is down, or too many are waiting. A pick is always taken, and
 * its file is copied. What the room grants shows in a later view. */
bool runner_ask(Runner *runner, Request request);

/* Look at least twice a second: a game that does not is taken to be stuck, and is waited for. */
void runner_look(Runner *runner, RoomView *view);
bool runner_take_verdict(Runner *runner, Verdict *verdict);
bool runner_take_chat(Runner *runner, ChatNotice *chat);

/* Does nothing if `level` is that one already. */
void runner_copy_level(Runner *runner, LevelInPlay *level);

/* The file that `level` was read from, which the caller frees. NULL for a built-in level, or if
 * another is in play. */
uint8_t *runner_copy_level_file(Runner *runner, const LevelInPlay *level, size_t *size);

/* Playing: once a frame say what the player intends, play the ticks that are due, and show the
 * result. That returns what has happened since it was last shown. */
void runner_intend(Runner *runner, Intent intent);
bool runner_tick_is_due(Runner *runner, uint32_t *tick);
void runner_play_tick(Runner *runner, Keys keys);
Events runner_show(Runner *runner, PlayView *play);

/* The confirmed history, for `level`. False, leaving `history` alone, if another is in play. */
bool runner_copy_history(Runner *runner, const LevelInPlay *level, History *history);

/* For the curious, and for measuring. */
typedef struct {
    uint32_t attempt, played_tick, confirmed_tick;
    Box confirmed[SPIRIT_COUNT];
    bool partner_moves; /* in the confirmed world */
    PredictionStats prediction;
    Micros round_trip, ran, waited;
    uint32_t reconnections;
    uint64_t bytes_sent, bytes_received; /* of packets alone */
    NetTotals traffic;
} RunnerFigures;

RunnerFigures runner_figures(Runner *runner);

/* For trying a server: loses the line, and with `for_good` does not come back or say goodbye. Only
 * on the network's own thread. */
void runner_cut_line(Runner *runner, bool for_good);
