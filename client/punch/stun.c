#include "client/punch/stun.h"

#include <sodium.h>
#include <string.h>

#define PATIENCE (1750 * MILLISECOND)
#define FIRST_RETRY_TIME (250 * MILLISECOND)
/* Routers forget a mapping that has been idle for 30 s. */
#define ROUND_TIME (20 * SECOND)
#define MAGIC_COOKIE 0x2112A442u

enum {
    MAX_TRIES = 3,
    ENOUGH_ANSWERS = 2,

    HEADER_SIZE = 20,
    ID_AT = 8,
    BINDING_REQUEST = 0x0001,
    BINDING_SUCCESS = 0x0101,
    ATTRIBUTE_HEADER_SIZE = 4,
    MAPPED_ADDRESS = 0x0001,
    XOR_MAPPED_ADDRESS = 0x0020,
    IPV4_ADDRESS_SIZE = 8,
    STUN_IPV4 = 1,
};

static uint16_t read_u16(const uint8_t *at)
{
    return (uint16_t)(at[0] << 8 | at[1]);
}

static uint32_t read_u32(const uint8_t *at)
{
    return (uint32_t)read_u16(at) << 16 | read_u16(at + 2);
}

static void ask(const Stun *stun, const StunQuestion *question)
{
    uint8_t request[HEADER_SIZE] = {0, BINDING_REQUEST, 0, 0, 0x21, 0x12, 0xA4, 0x42};
    memcpy(request + ID_AT, question->id, STUN_ID_SIZE);
    stun->sender.send(stun->sender.context, question->address, (Bytes){request, sizeof request},
                      ANY_HOPS);
}

/* The masked address is preferred, since some routers rewrite a plain one. */
static bool read_answer(Bytes answer, const uint8_t id[STUN_ID_SIZE], Address *seen)
{
    if (answer.size < HEADER_SIZE || read_u16(answer.data) != BINDING_SUCCESS ||
        read_u16(answer.data + 2) != answer.size - HEADER_SIZE ||
        read_u32(answer.data + 4) != MAGIC_COOKIE ||
        memcmp(answer.data + ID_AT, id, STUN_ID_SIZE) != 0)
        return false;
    bool is_found = false;
    for (size_t at = HEADER_SIZE; at + ATTRIBUTE_HEADER_SIZE + IPV4_ADDRESS_SIZE <= answer.size;) {
        uint16_t type = read_u16(answer.data + at);
        size_t size = read_u16(answer.data + at + 2);
        const uint8_t *value = answer.data + at + ATTRIBUTE_HEADER_SIZE;
        if (size == IPV4_ADDRESS_SIZE && value[1] == STUN_IPV4 &&
            (type == XOR_MAPPED_ADDRESS || (type == MAPPED_ADDRESS && !is_found))) {
            uint32_t mask = type == XOR_MAPPED_ADDRESS ? MAGIC_COOKIE : 0;
            *seen = (Address){.ip = read_u32(value + 4) ^ mask,
                              .port = (uint16_t)(read_u16(value + 2) ^ mask >> 16)};
            is_found = true;
        }
        at += ATTRIBUTE_HEADER_SIZE + (size + 3) / 4 * 4;
    }
    return is_found && seen->port != 0 && ip_is_public(seen->ip);
}

static void open_question(StunQuestion *question, Address server)
{
    *question = (StunQuestion){.address = server};
    randombytes_buf(question->id, sizeof question->id);
}

void stun_begin(Stun *stun, Sender sender, Micros now)
{
    *stun = (Stun){.sender = sender, .expects_more = true, .round_began = now};
}

void stun_add_server(Stun *stun, Address server)
{
    for (int i = 0; i < stun->count; i++)
        if (address_equal(stun->questions[i].address, server))
            return;
    if (stun->count < STUN_MAX_SERVERS)
        open_question(&stun->questions[stun->count++], server);
}

void stun_has_all_servers(Stun *stun)
{
    stun->expects_more = false;
}

void stun_receive(Stun *stun, Address from, Bytes datagram)
{
    for (StunQuestion *question = stun->questions; question < stun->questions + stun->count;
         question++)
        if (!question->has_answered && address_equal(question->address, from))
            question->has_answered = read_answer(datagram, question->id, &question->seen);
}

static void judge(Stun *stun, bool is_overdue)
{
    int answers = 0;
    bool agree = true;
    Address outside = {0};
    for (int i = 0; i < stun->count; i++) {
        if (!stun->questions[i].has_answered)
            continue;
        agree &= answers++ == 0 || address_equal(outside, stun->questions[i].seen);
        outside = stun->questions[i].seen;
    }
    bool has_heard_all = answers == stun->count && !stun->expects_more;
    if (answers < ENOUGH_ANSWERS && !has_heard_all && !is_overdue)
        return;
    if (answers == 0 && stun->verdict == STUN_ASKING)
        stun->verdict = STUN_SILENT;
    /* One answer alone cannot overturn what two have shown. */
    if (answers >= (stun->verdict == STUN_RANDOM_PORTS ? ENOUGH_ANSWERS : 1)) {
        stun->verdict = agree ? STUN_STEADY : STUN_RANDOM_PORTS;
        stun->outside = outside;
    }
}

Micros stun_advance(Stun *stun, Micros now)
{
    bool is_overdue = now >= stun->round_began + PATIENCE;
    judge(stun, is_overdue);
    if (now >= stun->round_began + ROUND_TIME) {
        stun->round_began = now;
        is_overdue = false;
        for (int i = 0; i < stun->count; i++)
            open_question(&stun->questions[i], stun->questions[i].address);
    }

    Micros due = stun->round_began + (is_overdue ? ROUND_TIME : PATIENCE);
    for (StunQuestion *question = stun->questions; question < stun->questions + stun->count;
         question++) {
        if (question->has_answered || question->tries == MAX_TRIES)
            continue;
        if (question->tries == 0 || now >= question->ask_at) {
            ask(stun, question);
            question->ask_at = now + (FIRST_RETRY_TIME << question->tries++);
        }
        due = sooner(due, question->ask_at);
    }
    return due;
}
