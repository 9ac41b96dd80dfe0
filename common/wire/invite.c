#include "common/wire/invite.h"

#include <ctype.h>
#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/base/util.h"
#include "common/wire/paste.h"

#define SCHEME "darkroom://"
#define TAKES_REPLY "/reply"

enum {
    KEY_LIKE_DIGITS = 8, /* in a row, they are a piece of a key rather than a word */
};

static const struct {
    const char *name, *text;
} problems[INVITE_OK] = {
    [INVITE_MISSING] = {"missing", "copy the whole line that starts with darkroom:// or http"},
    [INVITE_TOO_LONG] = {"too_long", "there is none in its first 32 KiB; copy just that line"},
    [INVITE_IS_REPLY] = {"is_reply", "it is a reply, which the host pastes into the open room"},
    [INVITE_BARE_LINK] = {"bare_link", "the link lacks the part from # on; copy all of it"},
    [INVITE_BAD_ADDRESS] = {"bad_address", "its address is damaged; ask for it again"},
    [INVITE_BAD_CODE] = {"bad_code", "its room code is cut short or damaged; ask for it again"},
    [INVITE_BAD_KEY] = {"bad_key", "the key after its room code is cut short or damaged; copy all "
                                   "of it, which may be on several lines"},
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

/* Returns where the code ends, or NULL. */
static const char *scan_code(const char *folded, RoomCode *code)
{
    *code = (RoomCode){0};
    for (int i = 0; i < ROOM_CODE_LENGTH; i++) {
        folded += strspn(folded, "- ");
        code->symbols[i] = (char)toupper((unsigned char)*folded);
        if (*folded++ == '\0' || !strchr(alphabet, code->symbols[i]))
            return NULL;
    }
    return folded;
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

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Reads an address from no more than the first `length` characters. */
static const char *scan_endpoint_within(const char *at, size_t length, uint16_t default_port,
                                        Endpoint *endpoint)
{
    char part[ENDPOINT_TEXT_SIZE];
    snprintf(part, sizeof part, "%.*s", (int)length, at);
    const char *end = endpoint_scan(part, default_port, endpoint);
    return end && endpoint->port != 0 ? at + (end - part) : NULL;
}

/* Digits after a gap may be the rest of the port or the start of a sentence. They are taken as
 * the port while that makes sense, unless it already is the one that the invite began with. */
static const char *scan_further_endpoint(const Paste *paste, const char *at, uint16_t first_port,
                                         Endpoint *endpoint)
{
    const char *end = NULL;
    for (size_t length = 1; length < ENDPOINT_TEXT_SIZE && at[length - 1]; length++) {
        Endpoint longer;
        const char *longer_end = paste_ends_word(paste, at + length)
                                     ? scan_endpoint_within(at, length, 0, &longer)
                                     : NULL;
        if (longer_end) {
            *endpoint = longer;
            end = longer_end;
        }
        if (end && (endpoint->port == first_port || !isdigit((unsigned char)at[length])))
            break;
    }
    return end;
}

/* Whatever else follows is chat, or belongs to a later version. */
static void read_further_parts(const Paste *paste, const char *at, Invite *invite)
{
    for (int part = 0; part < INVITE_MAX_ENDPOINTS && *at == '/'; part++) {
        Endpoint endpoint;
        const char *end =
            scan_further_endpoint(paste, at + 1, invite->endpoints[0].port, &endpoint);
        if (!end)
            break;
        invite_add_endpoint(invite, &endpoint);
        at = end;
    }
    invite->takes_reply = starts_with(at, TAKES_REPLY);
}

static InviteProblem read_key(const Paste *paste, const char *at, Invite *invite)
{
    at = paste_scan_hex(paste, at, invite->key.bytes, sizeof invite->key.bytes);
    if (!at)
        return INVITE_BAD_KEY;
    invite->has_key = true;
    if (!invite->has_page)
        read_further_parts(paste, at, invite);
    return INVITE_OK;
}

static InviteProblem read_code_and_key(const Paste *paste, const char *at, Invite *invite)
{
    at = scan_code(at, &invite->code);
    if (!at || !paste_ends_word(paste, at))
        return INVITE_BAD_CODE;
    return read_key(paste, at + strspn(at, "-/"), invite);
}

/* `HOST:PORT/CODE/KEY...` */
static InviteProblem read_after_scheme(const Paste *paste, const char *at, Invite *invite)
{
    *invite = (Invite){.endpoint_count = 1};
    at = endpoint_scan(at, DEFAULT_PORT, &invite->endpoints[0]);
    if (!at || (*at != '/' && *at != '\0'))
        return INVITE_BAD_ADDRESS;
    return read_code_and_key(paste, at + strspn(at, "/"), invite);
}

/* A tracker's query may stand before the `#`. One that holds an address is a redirection's. */
static InviteProblem read_link(const Paste *paste, const char *at, Invite *invite)
{
    *invite = (Invite){.endpoint_count = 1, .has_page = true};
    const char *end = web_address_scan(paste->cased + (at - paste->text), &invite->page);
    if (!end)
        return INVITE_BAD_ADDRESS;
    invite->endpoints[0] = invite->page.endpoint;
    at = paste->text + (end - paste->cased);
    if (*at == '?' || *at == '&')
        while (*at && *at != '#' && !starts_with(at, "://"))
            at++;
    return *at == '#' ? read_code_and_key(paste, at + 1, invite) : INVITE_BARE_LINK;
}

/* Programs that know no darkroom:// make a web link of what follows it. */
static InviteProblem read_web_address(const Paste *paste, const char *at, Invite *invite)
{
    InviteProblem problem = read_link(paste, at, invite);
    if (problem == INVITE_OK)
        return problem;
    return read_after_scheme(paste, strchr(at, '/') + 2, invite) == INVITE_OK ? INVITE_OK : problem;
}

static bool holds_piece_of_key(const Paste *paste, const char *at)
{
    for (int digits = 0; *at; at++) {
        digits = !isxdigit((unsigned char)*at) ? 0 : paste_has_gap(paste, at) ? 1 : digits + 1;
        if (digits == KEY_LIKE_DIGITS)
            return true;
    }
    return false;
}

static InviteProblem read_typed(const Paste *paste, Invite *invite)
{
    if (read_after_scheme(paste, paste->text, invite) == INVITE_OK)
        return INVITE_OK;
    const char *at = paste->text;
    size_t length = 1;
    while (*at && !paste_has_gap(paste, at + length))
        length++;
    *invite = (Invite){.endpoint_count = 1};
    if (!(at = scan_endpoint_within(at, length, DEFAULT_PORT, &invite->endpoints[0])) ||
        !(at = scan_code(at + strspn(at, "/,"), &invite->code)) || !paste_ends_word(paste, at))
        return INVITE_MISSING;
    if (*at == '/' || holds_piece_of_key(paste, at))
        return read_key(paste, at + strspn(at, "/"), invite);
    return INVITE_OK;
}

/* Programs write this for a typed address. With anything at all around it, it is a damaged invite.
 */
static bool read_keyless(const char *text, Invite *invite)
{
    *invite = (Invite){.endpoint_count = 1};
    const char *at = starts_with(text, SCHEME)
                         ? endpoint_scan(text + strlen(SCHEME), DEFAULT_PORT, &invite->endpoints[0])
                         : NULL;
    return at && *at == '/' && (at = scan_code(at + 1, &invite->code)) && *at == '\0';
}

static InviteProblem read_at(const Paste *paste, const char *at, Invite *invite)
{
    if (starts_with(at, SCHEME))
        return read_after_scheme(paste, at + strlen(SCHEME), invite);
    if (starts_with(at, "http://") || starts_with(at, "https://"))
        return read_web_address(paste, at, invite);
    return starts_with(at, "darkroom-reply:") ? INVITE_IS_REPLY : INVITE_MISSING;
}

static InviteProblem the_better(InviteProblem a, InviteProblem b)
{
    return a > b ? a : b;
}

InviteProblem invite_read(const char *text, Invite *invite)
{
    Paste paste;
    InviteProblem best = INVITE_MISSING;
    for (Brackets brackets = BRACKETS_DROPPED; brackets <= BRACKETS_KEPT; brackets++) {
        paste_read(&paste, text, brackets);
        for (const char *at = paste.text; *at; at++)
            if ((best = the_better(best, read_at(&paste, at, invite))) == INVITE_OK)
                return best;
    }
    if (strnlen(text, PASTE_SIZE) == PASTE_SIZE)
        return INVITE_TOO_LONG;
    if (read_keyless(paste.text, invite))
        return INVITE_OK;
    return best == INVITE_MISSING ? read_typed(&paste, invite) : best;
}

const char *invite_problem_name(InviteProblem problem)
{
    return problems[problem].name;
}

const char *invite_problem_text(InviteProblem problem)
{
    return problems[problem].text;
}

PRINTF_LIKE(2, 3) static void append(char text[INVITE_TEXT_SIZE], const char *format, ...)
{
    va_list values;
    va_start(values, format);
    size_t used = strlen(text);
    vsnprintf(text + used, INVITE_TEXT_SIZE - used, format, values);
    va_end(values);
}

static void append_code_and_key(char text[INVITE_TEXT_SIZE], const Invite *invite)
{
    char code[ROOM_CODE_TEXT_SIZE], key[2 * FINGERPRINT_SIZE + 1];
    room_code_format(&invite->code, code);
    append(text, "%s", code);
    if (invite->has_key)
        append(text, "/%s",
               sodium_bin2hex(key, sizeof key, invite->key.bytes, sizeof invite->key.bytes));
}

/* The first release stops reading at an IPv6 address, so those go last. */
static void order_endpoints(const Invite *invite, char texts[][ENDPOINT_TEXT_SIZE])
{
    int count = 0;
    for (int wants_ip6 = 0; wants_ip6 <= 1; wants_ip6++)
        for (int i = 0; i < invite->endpoint_count; i++)
            if ((strchr(invite->endpoints[i].host, ':') != NULL) == wants_ip6)
                endpoint_format(&invite->endpoints[i], texts[count++]);
}

void invite_format(const Invite *invite, char text[INVITE_TEXT_SIZE])
{
    char endpoints[INVITE_MAX_ENDPOINTS][ENDPOINT_TEXT_SIZE] = {""};
    order_endpoints(invite, endpoints);
    snprintf(text, INVITE_TEXT_SIZE, SCHEME "%s/", endpoints[0]);
    append_code_and_key(text, invite);
    if (!invite->has_key)
        return;
    for (int i = 1; i < invite->endpoint_count; i++)
        append(text, "/%s", endpoints[i]);
    if (invite->takes_reply)
        append(text, TAKES_REPLY);
}

void invite_format_link(const Invite *invite, const WebAddress *page, char text[INVITE_TEXT_SIZE])
{
    web_address_format(page, text);
    append(text, "#");
    append_code_and_key(text, invite);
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
    size_t size = sizeof ticket->token.bytes;
    return strlen(text) > 2 * size &&
           sodium_hex2bin(ticket->token.bytes, size, text, 2 * size, NULL, NULL, NULL) == 0 &&
           invite_parse(text + 2 * size, &ticket->invite) && ticket->invite.has_key;
}

void ticket_format(const Ticket *ticket, char text[TICKET_TEXT_SIZE])
{
    size_t length = 2 * sizeof ticket->token.bytes;
    sodium_bin2hex(text, length + 1, ticket->token.bytes, sizeof ticket->token.bytes);
    text[length] = ' ';
    if (ticket->invite.has_page)
        invite_format_link(&ticket->invite, &ticket->invite.page, text + length + 1);
    else
        invite_format(&ticket->invite, text + length + 1);
}
