#include "common/wire/invite.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

#define SCHEME "darkroom://"

enum {
    MAX_PASTED = 8192,
};

/* No 0 or O, 1, I or L, 2 or Z, 5 or S, 8 or B, U or V. */
static const char alphabet[] = "34679ACDEFGHJKMNPQRTWXY";

bool seat_token_equal(const SeatToken *a, const SeatToken *b)
{
    return sodium_memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

bool room_code_equal(const RoomCode *a, const RoomCode *b)
{
    return sodium_memcmp(a->symbols, b->symbols, sizeof a->symbols) == 0;
}

RoomCode room_code_random(void)
{
    RoomCode code = {0};
    for (int i = 0; i < ROOM_CODE_LENGTH; i++)
        code.symbols[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    return code;
}

/* Each scan reads from the front of folded text, and returns where it ends, or NULL. */
static const char *scan_code(const char *folded, RoomCode *code)
{
    *code = (RoomCode){0};
    for (int i = 0; i < ROOM_CODE_LENGTH; i++) {
        folded += strspn(folded, "- ");
        code->symbols[i] = (char)toupper((unsigned char)*folded);
        if (*folded++ == '\0' || !strchr(alphabet, code->symbols[i]))
            return NULL;
    }
    return isalnum((unsigned char)*folded) ? NULL : folded;
}

static const char *scan_hex(const char *folded, uint8_t *bytes, size_t size)
{
    if (strspn(folded, "0123456789abcdef") < 2 * size)
        return NULL;
    sodium_hex2bin(bytes, size, folded, 2 * size, NULL, NULL, NULL);
    return folded + 2 * size;
}

static const char *scan_invite(const char *folded, Invite *invite)
{
    *invite = (Invite){.endpoint_count = 1};
    const char *at = endpoint_scan(folded, DEFAULT_PORT, &invite->endpoints[0]);
    if (!at || !(at = scan_code(at + strspn(at, " /,"), &invite->code)))
        return NULL;
    if (at[0] != '/' || !isalnum((unsigned char)at[1]))
        return at;
    if (!(at = scan_hex(at + 1, invite->key.bytes, sizeof invite->key.bytes)))
        return NULL;
    invite->has_key = true;

    /* Whatever else follows is chat, or belongs to a later version. */
    while (*at == '/') {
        Endpoint endpoint;
        const char *end = endpoint_scan(at + 1, 0, &endpoint);
        if (!end || endpoint.port == 0)
            break;
        invite_add_endpoint(invite, &endpoint);
        at = end;
    }
    return at;
}

bool room_code_parse(const char *text, RoomCode *code)
{
    char folded[8 * ROOM_CODE_LENGTH];
    text_fold(folded, sizeof folded, text);
    const char *end = scan_code(folded, code);
    return end && end[strspn(end, "- .")] == '\0';
}

void room_code_format(const RoomCode *code, char text[ROOM_CODE_TEXT_SIZE])
{
    const char *symbols = code->symbols;
    snprintf(text, ROOM_CODE_TEXT_SIZE, "%.3s-%.3s-%.3s", symbols, symbols + 3, symbols + 6);
}

bool invite_parse(const char *text, Invite *invite)
{
    char folded[MAX_PASTED];
    text_fold(folded, sizeof folded, text);
    for (const char *at = folded; (at = strstr(at, SCHEME)); at++)
        if (scan_invite(at + strlen(SCHEME), invite))
            return true;
    return scan_invite(folded + strspn(folded, " "), invite) != NULL;
}

void invite_format(const Invite *invite, char text[INVITE_TEXT_SIZE])
{
    char endpoint[ENDPOINT_TEXT_SIZE], code[ROOM_CODE_TEXT_SIZE], key[2 * FINGERPRINT_SIZE + 1];
    endpoint_format(&invite->endpoints[0], endpoint);
    room_code_format(&invite->code, code);
    int used = snprintf(text, INVITE_TEXT_SIZE, SCHEME "%s/%s", endpoint, code);
    if (!invite->has_key)
        return;
    sodium_bin2hex(key, sizeof key, invite->key.bytes, sizeof invite->key.bytes);
    used += snprintf(text + used, (size_t)(INVITE_TEXT_SIZE - used), "/%s", key);
    for (int i = 1; i < invite->endpoint_count; i++) {
        endpoint_format(&invite->endpoints[i], endpoint);
        used += snprintf(text + used, (size_t)(INVITE_TEXT_SIZE - used), "/%s", endpoint);
    }
}

void invite_add_endpoint(Invite *invite, const Endpoint *endpoint)
{
    for (int i = 0; i < invite->endpoint_count; i++)
        if (invite->endpoints[i].port == endpoint->port &&
            strcmp(invite->endpoints[i].host, endpoint->host) == 0)
            return;
    if (invite->endpoint_count < INVITE_MAX_ENDPOINTS)
        invite->endpoints[invite->endpoint_count++] = *endpoint;
}

bool ticket_parse(const char *text, Ticket *ticket)
{
    const char *rest = scan_hex(text, ticket->token.bytes, sizeof ticket->token.bytes);
    return rest && invite_parse(rest, &ticket->invite) && ticket->invite.has_key;
}

void ticket_format(const Ticket *ticket, char text[TICKET_TEXT_SIZE])
{
    size_t length = 2 * sizeof ticket->token.bytes;
    sodium_bin2hex(text, length + 1, ticket->token.bytes, sizeof ticket->token.bytes);
    text[length] = ' ';
    invite_format(&ticket->invite, text + length + 1);
}
