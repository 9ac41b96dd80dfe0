#include "common/net/network.h"

#include <stdlib.h>

#include "common/net/backend.h"

const char *net_error_text(NetError error)
{
    static const char *const texts[] = {
        [NET_OK] = "no error",
        [NET_PORT_TAKEN] = "address already in use",
        [NET_PORT_FORBIDDEN] = "permission denied",
        [NET_NO_SUCH_ADDRESS] = "address not available",
        [NET_TOO_MANY_FILES] = "too many open files",
        [NET_NO_MEMORY] = "not enough memory",
        [NET_UNSUPPORTED] = "not supported here",
        [NET_NO_WEB_LIBRARY] =
            "libwebsockets did not start; it needs libwebsockets-evlib-uv and /dev/urandom",
        [NET_FAILED] = "the system's network refused",
    };
    return texts[error];
}

NetError network_start(Network *network)
{
    return network->ops->start ? network->ops->start(network) : NET_OK;
}

bool network_is_finished(Network *network)
{
    return network->ops->is_finished(network);
}

void network_destroy(Network *network)
{
    if (network)
        network->ops->destroy(network);
}

Micros network_now(const Network *network)
{
    return network->ops->now(network);
}

void network_lock(Network *network)
{
    if (network->ops->lock)
        network->ops->lock(network);
}

void network_unlock(Network *network)
{
    if (network->ops->unlock)
        network->ops->unlock(network);
}

void network_interfaces(const Network *network, Interfaces *interfaces)
{
    interfaces->count = 0;
    if (network->ops->read_interfaces)
        network->ops->read_interfaces(network, interfaces);
}

Timer *timer_open(Network *network, NetCallback *fire, void *context)
{
    Timer *timer = network->ops->timer_open(network);
    if (timer)
        *timer = (Timer){.network = network, .fire = fire, .context = context};
    return timer;
}

void timer_close(Timer *timer)
{
    if (timer)
        timer->network->ops->timer_close(timer);
}

void timer_set(Timer *timer, Micros due)
{
    if (timer->is_set && timer->due == due)
        return;
    timer->is_set = true;
    timer->due = due;
    timer->network->ops->timer_set(timer);
}

void timer_clear(Timer *timer)
{
    timer->is_set = false;
    timer->network->ops->timer_set(timer);
}

bool timer_is_set(const Timer *timer)
{
    return timer->is_set;
}

void timer_set_by(Timer *timer, Micros due)
{
    if (!timer->is_set || timer->due > due)
        timer_set(timer, due);
}

/* A system's timers count in coarse steps, and so may be a little early. */
void timer_fire(Timer *timer)
{
    if (network_now(timer->network) < timer->due) {
        timer->network->ops->timer_set(timer);
        return;
    }
    timer->is_set = false;
    timer->fire(timer->context);
}

Bell *bell_open(Network *network, NetCallback *answer, void *context)
{
    bool is_timer = !network->ops->bell_open;
    Bell *bell = is_timer ? malloc(sizeof *bell) : network->ops->bell_open(network);
    if (!bell)
        return NULL;
    *bell = (Bell){.network = network, .answer = answer, .context = context};
    if (is_timer && !(bell->timer = timer_open(network, answer, context))) {
        free(bell);
        return NULL;
    }
    return bell;
}

void bell_close(Bell *bell)
{
    if (bell && bell->timer) {
        timer_close(bell->timer);
        free(bell);
    } else if (bell) {
        bell->network->ops->bell_close(bell);
    }
}

void bell_ring(Bell *bell)
{
    if (bell->timer)
        timer_set_by(bell->timer, network_now(bell->network));
    else
        bell->network->ops->bell_ring(bell);
}
