/* Bad input for a test's own server on loopback, for a set time.
 *
 * usage: test-pester datagrams IP PORT SECONDS */
#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
            sendto(sender, noise, sizes[i], 0, (struct sockaddr *)&server, sizeof server);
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
    return strcmp(words[1], "datagrams") == 0 ? send_datagrams() : EXIT_WRONG_CALL;
}
