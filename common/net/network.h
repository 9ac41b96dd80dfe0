/* An event loop: a clock, timers, and the transports that are opened on it (transport.h). Code that
 * is written against this runs on the system's sockets (system.h), in memory with time that a test
 * advances (memory.h), and in a browser.
 *
 * A network and all that is on it belong to one thread, on which every callback runs. If that is a
 * thread of its own, they are the maker's until network_start, and then only the functions marked
 * "any thread" are. No callback runs from within a call that its owner makes. */
#pragma once

#include <stdbool.h>

#include "common/base/clock.h"

typedef struct Network Network;
typedef struct Timer Timer;
typedef struct Bell Bell;

typedef enum {
    NET_OK,
    NET_PORT_TAKEN,
    NET_PORT_FORBIDDEN,
    NET_NO_SUCH_ADDRESS, /* on this machine */
    NET_TOO_MANY_FILES,
    NET_NO_MEMORY,
    NET_UNSUPPORTED, /* such as UDP in a browser */
    NET_NO_WEB_LIBRARY,
    NET_FAILED,
} NetError;

/* A few words of English. */
const char *net_error_text(NetError error);

/* Starts the network's own thread, if it is to have one. */
NetError network_start(Network *network);

/* Any thread. Whether all that was on it has been closed, and has said its goodbyes. */
bool network_is_finished(Network *network);

/* Waits until it is finished, which takes as long as a transport lingers. NULL does nothing. */
void network_destroy(Network *network);

/* Any thread. The clock never steps. */
Micros network_now(const Network *network);

/* Any thread. One lock, for whatever the owner shares with the network's thread. The network never
 * takes it by itself, and without a thread it does nothing. */
void network_lock(Network *network);
void network_unlock(Network *network);

typedef void NetCallback(void *context);

/* NULL without memory. A timer may be set or destroyed from its own callback. */
Timer *timer_open(Network *network, NetCallback *fire, void *context);
void timer_close(Timer *timer); /* NULL does nothing */

/* Fires once, no sooner than `due`, in place of any time that was set before. */
void timer_set(Timer *timer, Micros due);

/* The same, unless it is set for an earlier time. */
void timer_set_by(Timer *timer, Micros due);

void timer_clear(Timer *timer);
bool timer_is_set(const Timer *timer);

/* NULL without memory. An open bell keeps its network from finishing. */
Bell *bell_open(Network *network, NetCallback *answer, void *context);
void bell_close(Bell *bell); /* NULL does nothing */

/* Any thread. Has `answer` run soon on the network's thread, once for however many rings. */
void bell_ring(Bell *bell);
