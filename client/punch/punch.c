#include "client/punch/punch.h"

#include <sodium.h>
#include <string.h>

/* A little over the ten minutes that the player is promised. */
#define REPLY_LIFE (630 * SECOND)
/* Routers forget after 30 s, and one of these may be lost. */
#define KEEPING_OPEN_TIME (9 * SECOND)
#define TURN_TIME (250 * MILLISECOND)
#define LAST_ANSWER_TIME (2500 * MILLISECOND)

enum {
    TURNS_PER_PORT = 2,
    TURNS = TURNS_PER_PORT * REPLY_PORTS,
    ANSWER_COPIES = 3, /* the socket is handed over at once, so there is no second chance */
};

/* Past a home's router; past a provider's right behind it; past one farther off; all the way, which
 * is good enough if the host's router drops what comes unasked. */
static const int ranges[REPLY_PORTS] = {2, 3, 5, ANY_HOPS};

typedef enum {
    SIGNAL_KEEP_OPEN = 'o',
    SIGNAL_CALL = 'c',
    SIGNAL_ANSWER = 'a',
} SignalKind;

typedef struct {
    uint8_t magic[3], kind;
    uint8_t seal[REPLY_SEAL_SIZE];
} Signal;

static Signal signal_of(SignalKind kind, const Reply *reply)
{
    Signal signal = {.magic = {'D', 'K', 'P'}, .kind = (uint8_t)kind};
    memcpy(signal.seal, reply->seal, sizeof signal.seal);
    return signal;
}

static void send_signal(Sender sender, Address to, SignalKind kind, const Reply *reply, int hops)
{
    Signal signal = signal_of(kind, reply);
    sender.send(sender.context, to, (Bytes){(const uint8_t *)&signal, sizeof signal}, hops);
}

static bool is_signal(Bytes datagram, SignalKind kind, const Reply *reply)
{
    Signal signal = signal_of(kind, reply);
    return datagram.size == sizeof signal &&
           sodium_memcmp(datagram.data, &signal, sizeof signal) == 0;
}

bool guest_punch_begin(GuestPunch *punch, const Invite *invite, const Sender sockets[REPLY_PORTS],
                       Micros now)
{
    *punch = (GuestPunch){.invite = *invite, .host.port = invite->endpoints[0].port};
    for (int i = 0; i < REPLY_PORTS; i++)
        stun_begin(&punch->stuns[i], sockets[i], now);
    return invite->takes_reply && ip_parse(invite->endpoints[0].host, &punch->host.ip) &&
           ip_is_public(punch->host.ip);
}

void guest_punch_receive(GuestPunch *punch, int socket, Address from, Bytes datagram)
{
    if (punch->state == GUEST_PREPARING)
        stun_receive(&punch->stuns[socket], from, datagram);
    if (punch->state != GUEST_WAITING || from.ip != punch->host.ip ||
        !is_signal(datagram, SIGNAL_CALL, &punch->reply))
        return;
    punch->state = GUEST_THROUGH;
    punch->host = from;
    punch->socket = socket;
    for (int i = 0; i < ANSWER_COPIES; i++)
        send_signal(punch->stuns[socket].sender, from, SIGNAL_ANSWER, &punch->reply, ANY_HOPS);
}

static GuestState make_reply(GuestPunch *punch)
{
    Reply *reply = &punch->reply;
    for (int i = 0; i < REPLY_PORTS; i++) {
        const Stun *stun = &punch->stuns[i];
        if (stun->verdict == STUN_RANDOM_PORTS)
            return GUEST_RANDOM_PORTS;
        if (stun->verdict == STUN_STEADY && (reply->ip == 0 || reply->ip == stun->outside.ip)) {
            reply->ip = stun->outside.ip;
            reply->ports[i] = stun->outside.port;
        }
    }
    reply_seal(reply, &punch->invite);
    return reply->ip == 0 ? GUEST_NO_STUN : GUEST_WAITING;
}

static Micros prepare(GuestPunch *punch, Micros now)
{
    Micros due = NEVER_DUE;
    for (int i = 0; i < REPLY_PORTS; i++) {
        Micros its = stun_advance(&punch->stuns[i], now);
        if (punch->stuns[i].verdict == STUN_ASKING)
            due = sooner(due, its);
    }
    if (due == NEVER_DUE) {
        punch->state = make_reply(punch);
        punch->send_at = now;
        punch->expires_at = now + REPLY_LIFE;
    }
    return due;
}

Micros guest_punch_advance(GuestPunch *punch, Micros now)
{
    Micros due = punch->state == GUEST_PREPARING ? prepare(punch, now) : NEVER_DUE;
    if (punch->state == GUEST_WAITING && now >= punch->expires_at)
        punch->state = GUEST_EXPIRED;
    if (punch->state != GUEST_WAITING)
        return due;
    if (now >= punch->send_at) {
        for (int i = 0; i < REPLY_PORTS; i++)
            if (punch->reply.ports[i] != 0)
                send_signal(punch->stuns[i].sender, punch->host, SIGNAL_KEEP_OPEN, &punch->reply,
                            ranges[i]);
        punch->send_at = now + KEEPING_OPEN_TIME;
    }
    return punch->send_at;
}

void host_punch_begin(HostPunch *punch, const Reply *reply, Sender sender, Micros now)
{
    *punch = (HostPunch){.state = HOST_SENDING, .sender = sender, .reply = *reply, .due = now};
}

void host_punch_receive(HostPunch *punch, Address from, Bytes datagram)
{
    if (punch->state != HOST_IDLE && from.ip == punch->reply.ip &&
        is_signal(datagram, SIGNAL_ANSWER, &punch->reply))
        punch->state = HOST_THROUGH;
}

Micros host_punch_advance(HostPunch *punch, Micros now)
{
    if (punch->state != HOST_SENDING)
        return NEVER_DUE;
    if (now < punch->due)
        return punch->due;
    if (punch->turn == TURNS) {
        punch->state = HOST_UNANSWERED;
        return NEVER_DUE;
    }
    Address to = {.ip = punch->reply.ip, .port = punch->reply.ports[punch->turn / TURNS_PER_PORT]};
    if (to.port != 0)
        send_signal(punch->sender, to, SIGNAL_CALL, &punch->reply, ANY_HOPS);
    punch->due = now + (++punch->turn < TURNS ? TURN_TIME : LAST_ANSWER_TIME);
    return punch->due;
}
