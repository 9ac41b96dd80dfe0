/* A whole server but for its socket: connections, their limits, and the rooms. It does no I/O. It
 * is handed packets and the time, and sends through its HubPorts, which must not call back into it.
 *
 * hub.c keeps the connections, and admission.c decides who gets which seat. */
#pragma once

#include "common/wire/query.h"
#include "server/hub/visitors.h"
#include "server/room/room.h"

enum {
    HUB_MAX_ROOMS = 2000, /* with the spare peers, just under ENet's 4,095 */
    HUB_SPARE_PEERS = 94, /* for those still on their way in, and to say "full" */
    HUB_DEFAULT_MAX_PER_ADDRESS = 32,
};

#define HUB_UPDATE_INTERVAL (100 * MILLISECOND)
#define HUB_IDLE_TIME                                                                              \
    (600 * SECOND) /* after which a room gives way to a new one on a full server */

/* The strings must outlive the hub. NULL is as good as empty. */
typedef struct {
    int max_rooms;
    int max_per_address; /* players, and also rooms; 0 is the default, which spares loopback */
    bool dedicated;      /* and so takes no knocks */
    const char *password;
    const char *public_address;
    const char *name; /* in LAN lists */
} HubOptions;

typedef enum {
    HUB_ROOM_OPENED,
    HUB_ROOM_CLOSED,
    HUB_PLAYER_SEATED,
    HUB_PLAYER_LOST,      /* its seat is held */
    HUB_PLAYER_DISMISSED, /* REFUSAL_OTHER if it chose to leave */
} HubEventKind;

/* Never holds a code, a password or chat. */
typedef struct {
    HubEventKind kind;
    uint32_t room; /* its number, or 0 */
    Address address;
    const char *name; /* plain text, or NULL */
    Refusal refusal;
} HubEvent;

typedef struct {
    void *context;
    void (*send)(void *context, int peer, Channel channel, Bytes packet);
    /* Once what was sent has arrived. The hub has forgotten the peer already. */
    void (*hang_up)(void *context, int peer);
    void (*report)(void *context, const HubEvent *event); /* optional */
} HubPorts;

typedef struct {
    HubOptions options;
    HubPorts ports;
    KeyPair key;
    Fingerprint fingerprint;
    Shelf shelf;
    FlipCourse course;
    Decoder *decoder;
    Whereabouts whereabouts; /* the owner fills in the ports and the page */
    bool draining;           /* takes no new rooms; the owner sets it */

    Player **players; /* by peer */
    int peer_count, connection_count;
    int player_count; /* the connections that have asked to enter */
    Room **rooms;
    int room_count;

    Micros updated_at;
    uint32_t rooms_opened;
    uint64_t refusals[REFUSAL_COUNT];
    Visitors visitors;
} Hub;

/* Peers are numbered from 0 to `peer_count` - 1. NULL without memory. */
Hub *hub_create(const HubOptions *options, const HubPorts *ports);
void hub_destroy(Hub *hub);

/* Whether an address that has proved itself may open one more connection now. The second also
 * limits how often, for a transport that holds a slot before the hub hears of it. */
bool hub_has_place_for(Hub *hub, Address address, Micros now);
bool hub_may_connect(Hub *hub, Address address, Micros now);

/* Past the address's limit, one of its connections that has yet to enter is hung up on. */
void hub_connect(Hub *hub, int peer, Address address, bool is_local, Micros now);
void hub_receive(Hub *hub, int peer, Channel channel, Bytes packet, Micros now);
void hub_disconnect(Hub *hub, int peer, Micros now);

/* Call it every HUB_UPDATE_INTERVAL until the hub is idle. */
void hub_update(Hub *hub, Micros now);

static inline bool hub_is_idle(const Hub *hub)
{
    return hub->connection_count == 0 && hub->room_count == 0;
}

/* Ends every room and connection, telling the players why. */
void hub_dismiss_all(Hub *hub, Refusal refusal, Micros now);

/* All of an answer to a query but its nonce and cookie. */
void hub_describe(const Hub *hub, bool with_name, ServerInfo *info);

/* The rest is shared by the hub's own files. */

void hub_report(const Hub *hub, HubEventKind kind, const Room *room, const Player *player);
Visitor *hub_visitor(Hub *hub, Address address, Micros now);
int hub_address_limit(const Hub *hub, uint32_t ip);

void hub_free_closed_rooms(Hub *hub, Micros now);

void admission_enter(Hub *hub, Player *player, Micros now);
void admission_settle_claim(Hub *hub, Player *player, Micros now);
void admission_count_wrong_guess(Hub *hub, const Player *player, Micros now);
