/* Bad input for a test's own server on loopback, for a set time.
 *
 * usage: test-pester datagrams|connections IP PORT SECONDS */
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/util.h"
#include "common/os/process.h"
#include "common/os/system.h"
#include "common/wire/address.h"

static struct sockaddr_in server = {.sin_family = AF_INET};
static Micros until;

/* Empty ones, oversized ones and noise: some thousands a second. */
static int send_datagrams(void)
{
    static const uint8_t noise[9000] = {1, 2, 3};
    const size_t sizes[] = {0, 0, 0, 1, 60, 1201, sizeof noise};
    int sender = socket(AF_INET, SOCK_DGRAM, 0);
    for (; system_now() < until; usleep(2000))
        for (size_t i = 0; i < COUNT_OF(sizes); i++)
            sendto(sender, noise, sizes[i], 0, (struct sockaddr *)&server, sizeof server);
    return EXIT_OK;
}

#define UPGRADE                                                                                    \
    "GET /ws HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"                 \
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
#define OPENING(text)                                                                              \
    {                                                                                              \
        text, sizeof(text) - 1                                                                     \
    }

/* What each connection starts with. It goes on with a byte now and then, and never reads. */
static const struct {
    const char *bytes;
    size_t size;
} openings[] = {
    OPENING(""),
    OPENING("\x16\x03\x01\xff\xff junk"),
    OPENING("GET / HTTP/1.1\r\nX-Slow: "),
    OPENING("GET /darkroom.wasm HTTP/1.1\r\n\r\n"),
    OPENING("GET /%00/../../%zz HTTP/1.1\r\n\r\n"),
    OPENING("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"),
    OPENING("GET / HTTP/1.1\r\nContent-Length: 9999\r\n\r\n"),
    OPENING("GET /darkroom.wasm HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\n"),
    OPENING("CONNECT a:1 HTTP/1.1\r\n\r\n"),
    OPENING("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"),
    OPENING("GET / HTTP/1.1\r\nUpgrade: h2c\r\nHTTP2-Settings: AAAA\r\n\r\n"),
    OPENING("GET /ws HTTP/1.1\r\nUpgrade: other\r\n\r\n"),
    OPENING(UPGRADE),
    OPENING(UPGRADE "\x82\xff\x7f\xff\xff\xff\xff\xff\xff\xff\0\0\0\0"), /* a huge frame */
    OPENING(UPGRADE "\x81\x81\0\0\0\0x"),                                /* text */
    OPENING(UPGRADE "\x89\x80\0\0\0\0\x89\x80\0\0\0\0\x02\x80\0\0\0\0"), /* pings, an empty piece */
};

/* From an address of its own, so that the server counts it apart from the players. */
static int open_connection(size_t number)
{
    const int small = 1024;
    const struct linger no_waiting = {.l_onoff = 1};
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(IP(127, 0, 0, 66))};
    int caller = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(caller, SOL_SOCKET, SO_RCVBUF, &small, sizeof small);
    setsockopt(caller, SOL_SOCKET, SO_LINGER, &no_waiting, sizeof no_waiting);
    size_t kind = number % COUNT_OF(openings);
    if (bind(caller, (struct sockaddr *)&own, sizeof own) == 0 &&
        connect(caller, (struct sockaddr *)&server, sizeof server) == 0)
        send(caller, openings[kind].bytes, openings[kind].size, MSG_DONTWAIT);
    return caller;
}

/* Hundreds a second, and more at a time than the server keeps. */
static int keep_connections(void)
{
    static const char more[8192] = "a";
    int held[701];
    size_t count = 0;
    for (; system_now() < until; count++, usleep(2000)) {
        if (count >= COUNT_OF(held))
            close(held[count % COUNT_OF(held)]);
        held[count % COUNT_OF(held)] = open_connection(count);
        size_t older = count * 37 % (count < COUNT_OF(held) ? count + 1 : COUNT_OF(held));
        send(held[older], more, count % 5 ? 1 : sizeof more, MSG_DONTWAIT);
    }
    printf("%zu connections\n", count);
    return EXIT_OK;
}

int main(int count, char **words)
{
    process_prepare();
    uint32_t ip;
    if (count != 5 || !ip_parse(words[2], &ip) || !ip_is_loopback(ip))
        return EXIT_WRONG_CALL;
    server.sin_addr.s_addr = htonl(ip);
    server.sin_port = htons((uint16_t)strtol(words[3], NULL, 10));
    until = system_now() + strtol(words[4], NULL, 10) * SECOND;
    if (strcmp(words[1], "connections") == 0)
        return keep_connections();
    return strcmp(words[1], "datagrams") == 0 ? send_datagrams() : EXIT_WRONG_CALL;
}
