/* Asking a server about itself, without a connection and in the clear: for status, for discovery,
 * and as the first step of connecting. Every version of the protocol keeps these two datagrams, so
 * that any two builds can tell each other which versions they speak.
 *
 * A query is padded to the size of the longest answer, so that a forged one amplifies nothing. */
#pragma once

#include "common/wire/codec.h"
#include "common/wire/handshake.h"

enum {
    QUERY_PREFIX_SIZE = 4,
    QUERY_SIZE = 200,
};

typedef struct {
    bool discovery; /* answered only on the local network */
    uint32_t nonce;
} Query;

typedef struct {
    uint32_t nonce;
    int protocol_oldest, protocol_newest;
    char version[VERSION_TEXT_SIZE];
    uint32_t cookie; /* proves the asker's address when it connects */
    Fingerprint key;
    int rooms, max_rooms, players;
    bool dedicated, needs_password, draining;
    char name[PLAYER_NAME_SIZE]; /* the host's or the server's; only in answer to discovery */
    bool minds_thin_lines;       /* it paces large messages, and takes packets in halves */
} ServerInfo;

/* Whether a datagram is one of these, and not ENet's. */
bool query_has_prefix(Bytes datagram);

Bytes query_write(const Query *query, uint8_t buffer[QUERY_SIZE]);
Bytes server_info_write(const ServerInfo *info, uint8_t buffer[QUERY_SIZE]);
bool query_read(Decoder *decoder, Bytes datagram, Query *query);
bool server_info_read(Decoder *decoder, Bytes datagram, ServerInfo *info);

static inline bool server_info_is_compatible(const ServerInfo *info)
{
    return info->protocol_oldest <= PROTOCOL_VERSION && PROTOCOL_VERSION <= info->protocol_newest;
}

static inline bool server_info_has_space(const ServerInfo *info)
{
    return !info->draining && info->rooms < info->max_rooms;
}
