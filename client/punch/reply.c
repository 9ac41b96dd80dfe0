#include "client/punch/reply.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "client/punch/sender.h"
#include "common/wire/paste.h"

enum {
    CHECK_SIZE = 2,
};

/* As it is written, with the high bytes first. */
typedef struct {
    struct {
        uint8_t ip[4];
        uint8_t ports[REPLY_PORTS][2];
    } place;
    uint8_t seal[REPLY_SEAL_SIZE];
    uint8_t check[CHECK_SIZE]; /* tells a damaged reply from one to another room */
} Written;

_Static_assert(sizeof REPLY_SCHEME + 2 * sizeof(Written) == REPLY_TEXT_SIZE, "no padding");

static const struct {
    const char *name, *text;
} problems[] = {
    [REPLY_MISSING] = {"missing", "that is not a reply; copy the whole darkroom-reply: line"},
    [REPLY_IS_INVITE] = {"is_invite", "that is an invite, not your friend's darkroom-reply: line"},
    [REPLY_DAMAGED] = {"damaged", "that reply is cut short or damaged; ask for it again"},
    [REPLY_OTHER_ROOM] = {"other_room", "that reply is for another room, or forged; send your "
                                        "friend this room's invite"},
    [REPLY_NOT_PUBLIC] = {"not_public", "that reply names no address on the internet"},
    [REPLY_NOT_TAKEN] = {"not_taken",
                         "this room takes no replies; send your friend its latest invite"},
};

static void find_check(const Written *written, uint8_t check[CHECK_SIZE])
{
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)written, offsetof(Written, check));
    memcpy(check, hash, CHECK_SIZE);
}

static Written write_out(const Reply *reply)
{
    Written written;
    for (int i = 0; i < 4; i++)
        written.place.ip[i] = (uint8_t)(reply->ip >> (24 - 8 * i));
    for (int i = 0; i < REPLY_PORTS; i++) {
        written.place.ports[i][0] = (uint8_t)(reply->ports[i] >> 8);
        written.place.ports[i][1] = (uint8_t)reply->ports[i];
    }
    memcpy(written.seal, reply->seal, sizeof written.seal);
    find_check(&written, written.check);
    return written;
}

void reply_seal(Reply *reply, const Invite *invite)
{
    uint8_t key[crypto_auth_hmacsha256_KEYBYTES] = {0}, mac[crypto_auth_hmacsha256_BYTES];
    memcpy(key, invite->key.bytes, FINGERPRINT_SIZE);
    memcpy(key + FINGERPRINT_SIZE, invite->code.symbols, ROOM_CODE_LENGTH);
    Written written = write_out(reply);
    crypto_auth_hmacsha256(mac, (const uint8_t *)&written.place, sizeof written.place, key);
    memcpy(reply->seal, mac, sizeof reply->seal);
}

void reply_format(const Reply *reply, char text[REPLY_TEXT_SIZE])
{
    Written written = write_out(reply);
    size_t start = sizeof REPLY_SCHEME - 1;
    memcpy(text, REPLY_SCHEME, sizeof REPLY_SCHEME);
    sodium_bin2hex(text + start, REPLY_TEXT_SIZE - start, (const uint8_t *)&written,
                   sizeof written);
}

void reply_print(const char *text, const char *program)
{
    fprintf(stderr,
            "%s: your friend's router needs a reply. Send them the next line to paste, and leave "
            "this running; it is good for ten minutes.\n%s\n",
            program, text);
}

static ReplyProblem read_at(const Paste *paste, const char *at, const Invite *invite, Reply *reply)
{
    Written written;
    uint8_t check[CHECK_SIZE];
    if (!paste_scan_hex(paste, at, (uint8_t *)&written, sizeof written))
        return REPLY_DAMAGED;
    find_check(&written, check);
    if (memcmp(check, written.check, sizeof check) != 0)
        return REPLY_DAMAGED;

    const uint8_t *ip = written.place.ip;
    *reply = (Reply){.ip = IP(ip[0], ip[1], ip[2], ip[3])};
    for (int i = 0; i < REPLY_PORTS; i++)
        reply->ports[i] = (uint16_t)(written.place.ports[i][0] << 8 | written.place.ports[i][1]);
    reply_seal(reply, invite);
    if (sodium_memcmp(reply->seal, written.seal, sizeof written.seal) != 0)
        return REPLY_OTHER_ROOM;
    return ip_is_public(reply->ip) ? REPLY_OK : REPLY_NOT_PUBLIC;
}

/* Of several in a copied conversation, the last is the one that the guest is waiting on. */
ReplyProblem reply_read(const char *text, const Invite *invite, Reply *reply)
{
    Paste paste;
    ReplyProblem problem = REPLY_MISSING;
    for (Brackets brackets = BRACKETS_DROPPED; brackets <= BRACKETS_KEPT && problem != REPLY_OK;
         brackets++) {
        paste_read(&paste, text, brackets);
        for (const char *at = paste.text; (at = strstr(at, REPLY_SCHEME));) {
            at += strlen(REPLY_SCHEME);
            Reply found;
            ReplyProblem its = read_at(&paste, at, invite, &found);
            if (its == REPLY_OK)
                *reply = found;
            if (problem != REPLY_OK)
                problem = its;
        }
    }
    Invite other;
    return problem == REPLY_MISSING && invite_parse(text, &other) ? REPLY_IS_INVITE : problem;
}

const char *reply_problem_name(ReplyProblem problem)
{
    return problems[problem].name;
}

const char *reply_problem_text(ReplyProblem problem)
{
    return problems[problem].text;
}
