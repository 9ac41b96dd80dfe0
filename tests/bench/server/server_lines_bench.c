/* UDP beside WebSockets on a bad line, with the system's own TCP. The line is a TUN device in a
 * network namespace of this program's own, which takes root. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for unshare */
#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <netinet/ip.h>
#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/base/random.h"
#include "common/os/system.h"
#include "tests/bench/server/child.h"
#include "tools/bot/swarm.h"

#define OWN_IP IP(192, 0, 2, 1)
#define MIRROR_IP IP(192, 0, 2, 2)
#define WATCH_TIME (20 * SECOND)

enum {
    PING_MS = 150,
    LOSS_PERCENT = 2,
    ROOMS = 14,
    QUEUE_LENGTH = 1024,
};

/* Returns the device's descriptor, or -1. */
static int open_line(void)
{
    struct ifreq request = {.ifr_name = "line", .ifr_flags = IFF_TUN | IFF_NO_PI};
    int device = unshare(CLONE_NEWNET) == 0 ? open("/dev/net/tun", O_RDWR | O_NONBLOCK) : -1;
    if (device < 0 || ioctl(device, TUNSETIFF, &request) != 0)
        return -1;
    int control = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(OWN_IP)};
    struct sockaddr_in mirror = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(MIRROR_IP)};
    memcpy(&request.ifr_addr, &own, sizeof own);
    bool is_up = ioctl(control, SIOCSIFADDR, &request) == 0;
    memcpy(&request.ifr_dstaddr, &mirror, sizeof mirror);
    is_up &= ioctl(control, SIOCSIFDSTADDR, &request) == 0;
    request.ifr_flags = IFF_UP;
    is_up &= ioctl(control, SIOCSIFFLAGS, &request) == 0;
    close(control);
    return is_up ? device : -1;
}

/* Whatever goes to the mirror comes back as if from there, late or never. Swapping its addresses
 * leaves a packet's checksums right. */
static _Noreturn void become_mirror(int device)
{
    static struct {
        Micros due;
        ssize_t size;
        union {
            struct iphdr header;
            uint8_t bytes[1500];
        };
    } queue[QUEUE_LENGTH];
    Random random = {1};
    for (size_t first = 0, end = 0;; poll(&(struct pollfd){device, POLLIN, 0}, 1, 1)) {
        for (size_t at; end - first < QUEUE_LENGTH;) {
            at = end % QUEUE_LENGTH;
            if ((queue[at].size = read(device, queue[at].bytes, sizeof queue[at].bytes)) <= 0)
                break;
            queue[at].due = system_now() + PING_MS * MILLISECOND / 2;
            queue[at].header.saddr = htonl(MIRROR_IP);
            queue[at].header.daddr = htonl(OWN_IP);
            end += queue[at].header.version == 4 && !random_chance(&random, LOSS_PERCENT);
        }
        for (size_t at; first < end && queue[at = first % QUEUE_LENGTH].due <= system_now();
             first++)
            if (write(device, queue[at].bytes, (size_t)queue[at].size) < 0)
                _exit(EXIT_FAILURE);
    }
}

static void measure(const char *name, bool websocket_only)
{
    Child server = child_start_server_at(OWN_IP, ROOMS);
    SwarmOptions options = {
        .server = endpoint_of((Address){.ip = MIRROR_IP, .port = server.address.port}),
        .websocket_only = websocket_only,
        .rooms = ROOMS};
    Swarm *swarm = swarm_create(&options);
    if (!swarm || swarm_fill(swarm) == 0)
        give_up("no room opened");
    SwarmReport report;
    swarm_play(swarm, WATCH_TIME, &report);
    swarm_destroy(swarm);
    child_stop(server);

    const Tally *tally = &report.tally;
    printf("  %-9s %.2f%% of the time spent waiting, ping %d ms, %d reconnections in %d rooms\n",
           name, 100 * (double)tally->waited / (double)tally->ran,
           delays_percentile(&tally->round_trips, 50), (int)tally->reconnections, report.rooms);
}

int main(void)
{
    int device = open_line();
    if (device < 0) {
        puts("Skipped: a network namespace with a TUN device needs root");
        return EXIT_SUCCESS;
    }
    Child mirror = {.pid = child_fork()};
    if (mirror.pid == 0)
        become_mirror(device);
    printf("Both players at %d ms, with %d%% lost each way\n", PING_MS, LOSS_PERCENT);
    measure("UDP", false);
    measure("WebSocket", true);
    child_stop(mirror);
    return EXIT_SUCCESS;
}
