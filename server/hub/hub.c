#include "server/hub/hub.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/base/version.h"
#include "common/flip/corridor.h"

#define ENTRY_TIME (8 * SECOND)
#define SILENCE_TIME (5 * SECOND)
/* A client that has heard nothing for about this long has left its line, and dials a new one. */
#define CLIENT_PATIENCE (1800 * MILLISECOND)
#define REASSURING_DELAY (500 * MILLISECOND)

enum {
    EXTRA_CONNECTIONS = 8, /* past an address's limit: for returning players, and to say why not */
};

Hub *hub_create(const HubOptions *options, const HubPorts *ports)
{
    Hub *hub = calloc(1, sizeof *hub);
    if (!hub)
        return NULL;
    hub->options = *options;
    hub->options.password = options->password ? options->password : "";
    hub->options.public_address = options->public_address ? options->public_address : "";
    hub->options.name = options->name ? options->name : "";
    text_copy_plain(hub->whereabouts.public_address, sizeof hub->whereabouts.public_address,
                    hub->options.public_address);
    hub->ports = *ports;
    hub->key = key_pair_random();
    hub->fingerprint = fingerprint_of(hub->key.public_key);
    random_secret(&hub->visitors.salt, sizeof hub->visitors.salt);

    hub->peer_count = SEAT_COUNT * options->max_rooms + HUB_SPARE_PEERS;
    hub->players = calloc((size_t)hub->peer_count, sizeof(Player *));
    hub->rooms = calloc((size_t)options->max_rooms, sizeof(Room *));
    hub->decoder = decoder_create();
    if (hub->players && hub->rooms && hub->decoder && flip_course_load(&hub->course))
        return hub;
    hub_destroy(hub);
    return NULL;
}

static void free_player(Player *player)
{
    link_close(&player->link);
    sodium_memzero(player, sizeof *player);
    free(player);
}

void hub_destroy(Hub *hub)
{
    if (!hub)
        return;
    for (int peer = 0; hub->players && peer < hub->peer_count; peer++)
        if (hub->players[peer])
            free_player(hub->players[peer]);
    for (int i = 0; hub->rooms && i < hub->room_count; i++)
        room_destroy(hub->rooms[i]);
    shelf_clear(&hub->shelf);
    decoder_destroy(hub->decoder);
    sodium_memzero(&hub->key, sizeof hub->key);
    free(hub->players);
    free(hub->rooms);
    free(hub);
}

void hub_report(const Hub *hub, HubEventKind kind, const Room *room, const Player *player)
{
    HubEvent event = {.kind = kind, .room = room ? room->number : 0};
    if (player) {
        event.address = player->address;
        event.name = player->entry.name;
        event.refusal = player->refusal;
    }
    if (hub->ports.report)
        hub->ports.report(hub->ports.context, &event);
}

int hub_address_limit(const Hub *hub, uint32_t ip)
{
    if (hub->options.max_per_address > 0)
        return hub->options.max_per_address;
    return ip_is_loopback(ip) ? hub->peer_count : HUB_DEFAULT_MAX_PER_ADDRESS;
}

Visitor *hub_visitor(Hub *hub, Address address, Micros now)
{
    return visitors_find(&hub->visitors, visitors_ip_of(&hub->visitors, address), now);
}

static int most_connections(const Hub *hub, const Visitor *visitor)
{
    return hub_address_limit(hub, visitor->ip) + EXTRA_CONNECTIONS;
}

static Rate arrival_rate(const Hub *hub, const Visitor *visitor)
{
    int most = most_connections(hub, visitor);
    return (Rate){4 * SECOND / most, 2 * (int64_t)most};
}

bool hub_has_place_for(Hub *hub, Address address, Micros now)
{
    const Visitor *visitor = hub_visitor(hub, address, now);
    return visitor && visitor->players < most_connections(hub, visitor);
}

bool hub_may_connect(Hub *hub, Address address, Micros now)
{
    Visitor *visitor = hub_visitor(hub, address, now);
    return hub_has_place_for(hub, address, now) &&
           allowance_spend(&visitor->connects, arrival_rate(hub, visitor), 1, now);
}

static void hang_up(Hub *hub, int peer, Micros now)
{
    hub_disconnect(hub, peer, now);
    hub->ports.hang_up(hub->ports.context, peer);
}

/* Of those that have yet to enter, the one that has been silent for longest. */
static void drop_a_stranger(Hub *hub, const Visitor *visitor, Micros now)
{
    int loser = -1;
    for (int peer = 0; peer < hub->peer_count; peer++) {
        const Player *player = hub->players[peer];
        if (player && !player->has_entered &&
            visitors_ip_of(&hub->visitors, player->address) == visitor->ip &&
            (loser < 0 || player->heard_at < hub->players[loser]->heard_at))
            loser = peer;
    }
    if (loser >= 0)
        hang_up(hub, loser, now);
}

void hub_connect(Hub *hub, int peer, Address address, bool is_local, Micros now)
{
    Visitor *visitor = hub_visitor(hub, address, now);
    Player *player = visitor ? malloc(sizeof *player) : NULL;
    if (!player) {
        hub->ports.hang_up(hub->ports.context, peer);
        return;
    }
    *player = (Player){.address = address,
                       .is_local = is_local,
                       .since = now,
                       .heard_at = now,
                       .active_at = now,
                       .stamp_at = now};
    if (visitor->connections >= most_connections(hub, visitor))
        drop_a_stranger(hub, visitor, now);
    if (hub_is_idle(hub))
        hub->updated_at = now;
    hub->players[peer] = player;
    hub->connection_count++;
    visitor->connections++;
}

void hub_disconnect(Hub *hub, int peer, Micros now)
{
    Player *player = hub->players[peer];
    if (!player)
        return;
    if (player->state == PLAYER_DISMISSED) {
        hub->refusals[player->refusal] += player->refusal != REFUSAL_OTHER;
        hub_report(hub, HUB_PLAYER_DISMISSED, NULL, player);
    } else if (player->state == PLAYER_SEATED) {
        hub_report(hub, HUB_PLAYER_LOST, player->room, player);
    }
    if (player->knocked_in_vain)
        admission_count_wrong_guess(hub, player, now);
    if (player->room)
        room_lose(player->room, player, now);

    Visitor *visitor = hub_visitor(hub, player->address, now);
    visitor->connections--;
    visitor->players -= player->has_entered;
    hub->connection_count--;
    hub->player_count -= player->has_entered;
    hub->players[peer] = NULL;
    free_player(player);
}

void hub_free_closed_rooms(Hub *hub, Micros now)
{
    for (int i = hub->room_count - 1; i >= 0; i--) {
        Room *room = hub->rooms[i];
        if (!room->closed)
            continue;
        hub_report(hub, HUB_ROOM_CLOSED, room, NULL);
        visitors_find(&hub->visitors, room->creator_ip, now)->rooms--;
        hub->rooms[i] = hub->rooms[--hub->room_count];
        room_destroy(room);
    }
}

/* Drops this one connection. Its seat is held like any other. */
static void expel(Player *player, Refusal refusal, Micros now)
{
    if (player->room)
        room_lose(player->room, player, now);
    player_dismiss(player, refusal);
}

static void receive_hello(Hub *hub, int peer, Bytes hello, Micros now)
{
    Player *player = hub->players[peer];
    Visitor *visitor = hub_visitor(hub, player->address, now);
    if (!allowance_spend(&visitor->hellos, arrival_rate(hub, visitor), 1, now)) {
        hang_up(hub, peer, now);
        return;
    }
    uint8_t reply[HELLO_REPLY_SIZE];
    LinkKeys keys;
    if (handshake_answer(&hub->key, hello, reply, &keys)) {
        hub->ports.send(hub->ports.context, peer, CHANNEL_RELIABLE, (Bytes){reply, sizeof reply});
        link_open(&player->link, &keys, (Outlet){hub->ports.send, hub->ports.context, peer});
        player->state = PLAYER_ENTERING;
        player->heard_at = now;
    } else {
        player_dismiss(player, REFUSAL_BAD_MESSAGE);
    }
    sodium_memzero(&keys, sizeof keys);
}

static bool presses_keys(const ClientPulse *pulse)
{
    for (uint32_t i = 0; pulse->attempt != 0 && i < pulse->keys.length; i++)
        if (pulse->keys.keys[i] != 0)
            return true;
    return false;
}

static void receive_pulse(Hub *hub, Player *player, Bytes message, Micros now)
{
    ClientPulse pulse;
    if (!allowance_spend(&player->pulses, PULSE_RATE, 1, now)) {
        expel(player, REFUSAL_TOO_FAST, now);
    } else if (!client_pulse_read(hub->decoder, message, &pulse)) {
        expel(player, REFUSAL_BAD_MESSAGE, now);
    } else {
        player->stamp = pulse.stamp;
        player->stamp_at = now;
        player->ping_ms = pulse.ping_ms;
        if (presses_keys(&pulse))
            player->active_at = now;
        if (player->state == PLAYER_SEATED)
            room_pulse(player->room, player->seat, &pulse, now);
        else
            player_pulse(player, &(ServerPulse){0}, now);
    }
}

static bool obey_seated(Hub *hub, Player *player, const Request *request, Micros now)
{
    Room *room = player->room;
    const Player *knocker = room->knocker;
    bool honest = room_request(room, player->seat, request, now);
    if (knocker && knocker->state == PLAYER_SEATED)
        hub_report(hub, HUB_PLAYER_SEATED, room, knocker);
    if (room->closed)
        hub_free_closed_rooms(hub, now);
    return honest;
}

static void receive_request(Hub *hub, Player *player, Bytes message, Micros now)
{
    Request request = {0};
    if (!allowance_spend(&player->requests, REQUEST_RATE, 1, now) ||
        !allowance_spend(&player->request_bytes, REQUEST_BYTE_RATE, (int64_t)message.size, now)) {
        expel(player, REFUSAL_TOO_FAST, now);
        return;
    }
    player->active_at = now;
    bool honest = codec_read(hub->decoder, request_fields, message, &request);
    if (honest && player->state == PLAYER_SEATED) {
        honest = obey_seated(hub, player, &request, now);
    } else if (honest && player->state == PLAYER_ENTERING && request.type == REQUEST_ENTER) {
        player->entry = request.entry;
        admission_enter(hub, player, now);
    }
    if (!honest)
        expel(player, REFUSAL_BAD_MESSAGE, now);
}

/* On a thin line its pulses may be stuck behind a large message, and with no answers to them it
 * would take the server for dead. */
static void receive_piece(Player *player, Micros now)
{
    player->heard_at = now;
    if (now - player->stamp_at >= REASSURING_DELAY)
        player_pulse(player, &(ServerPulse){0}, now);
}

void hub_receive(Hub *hub, int peer, Channel channel, Bytes packet, Micros now)
{
    Player *player = hub->players[peer];
    if (!player || player->state == PLAYER_DISMISSED)
        return;
    if (player->state == PLAYER_GREETING) {
        if (channel == CHANNEL_RELIABLE)
            receive_hello(hub, peer, packet, now);
        return;
    }

    uint8_t buffer[LINK_PIECE_SIZE];
    Bytes message;
    switch (link_receive(&player->link, channel, packet, buffer, &message)) {
    case LINK_IGNORED: break;
    /* Someone on the way may have done it, so the client is left free to come back. */
    case LINK_BROKEN: hang_up(hub, peer, now); break;
    case LINK_PIECE: receive_piece(player, now); break;
    case LINK_MESSAGE:
        player->heard_at = now;
        (channel == CHANNEL_PULSE ? receive_pulse : receive_request)(hub, player, message, now);
        break;
    }
}

static bool is_finished(const Player *player, Micros now)
{
    bool is_new = player->state == PLAYER_GREETING || player->state == PLAYER_ENTERING;
    bool is_clogged = player->state == PLAYER_SEATED &&
                      room_level_on_its_way(player->room, player->seat) > LINK_BULKY_SIZE;
    Micros patience = is_clogged ? LINK_BULKY_SILENCE_TIME : SILENCE_TIME;
    return player->state == PLAYER_DISMISSED || now - player->heard_at >= patience ||
           (is_new && now - player->since >= ENTRY_TIME);
}

/* A silent connection is given less time if its slot may be needed for its player's return. */
static bool is_in_the_way(Hub *hub, const Player *player, bool is_crowded, Micros now)
{
    if (now - player->heard_at < CLIENT_PATIENCE)
        return false;
    const Visitor *visitor = hub_visitor(hub, player->address, now);
    return is_crowded || 2 * visitor->connections > most_connections(hub, visitor);
}

/* After the server itself has stood still, what it finds in its socket makes dead connections look
 * alive. */
static void drop_abandoned(Hub *hub, Micros now)
{
    for (int peer = 0; peer < hub->peer_count; peer++)
        if (hub->players[peer] &&
            hub->players[peer]->since <= hub->updated_at + HUB_UPDATE_INTERVAL)
            hang_up(hub, peer, now);
}

void hub_update(Hub *hub, Micros now)
{
    if (now - hub->updated_at >= CLIENT_PATIENCE + HUB_UPDATE_INTERVAL)
        drop_abandoned(hub, now);
    hub->updated_at = now;
    bool is_crowded = 2 * hub->connection_count > hub->peer_count;

    for (int i = 0; i < hub->room_count; i++)
        if (!hub->rooms[i]->closed)
            room_update(hub->rooms[i], now);
    hub_free_closed_rooms(hub, now);

    for (int peer = 0; peer < hub->peer_count; peer++) {
        Player *player = hub->players[peer];
        if (player && player->state == PLAYER_CLAIMING)
            admission_settle_claim(hub, player, now);
        if (player && (is_finished(player, now) || is_in_the_way(hub, player, is_crowded, now)))
            hang_up(hub, peer, now);
    }
}

void hub_dismiss_all(Hub *hub, Refusal refusal, Micros now)
{
    for (int i = 0; i < hub->room_count; i++)
        room_close(hub->rooms[i], refusal);
    for (int peer = 0; peer < hub->peer_count; peer++)
        if (hub->players[peer] && hub->players[peer]->state != PLAYER_DISMISSED)
            player_dismiss(hub->players[peer], refusal);
    hub_update(hub, now);
}

void hub_describe(const Hub *hub, bool with_name, ServerInfo *info)
{
    *info = (ServerInfo){
        .protocol_oldest = PROTOCOL_OLDEST,
        .protocol_newest = PROTOCOL_VERSION,
        .key = hub->fingerprint,
        .rooms = hub->room_count,
        .max_rooms = hub->options.max_rooms,
        .players = hub->player_count,
        .dedicated = hub->options.dedicated,
        .needs_password = hub->options.password[0] != '\0',
        .draining = hub->draining,
    };
    text_copy_plain(info->version, sizeof info->version, darkroom_version());
    if (with_name)
        text_copy_plain(info->name, sizeof info->name, hub->options.name);
}
