#include "client/hosting/port_mapping.h"

#include <stdlib.h>
#include <uv.h>

#include "client/hosting/nat_pmp.h"
#include "client/hosting/upnp.h"
#include "common/net/interfaces.h"
#include "common/os/system.h"
#include "common/os/thread.h"

/* STUN gets the rest of five seconds. A router that has begun to help may take longer. */
#define ANSWER_TIME (3200 * MILLISECOND)
#define HELPING_TIME (4500 * MILLISECOND)

/* Long before the lease is over, so as to notice a router that was restarted, or given another
 * outside address. */
#define RENEWAL_TIME (60 * SECOND)

/* A search is easily lost on Wi-Fi, so a silent router is soon asked again, and then ever less. */
#define FIRST_RETRY_TIME (2 * SECOND)

struct PortMapping {
    Ports inside;
    Micros opened_at;

    uv_mutex_t lock;
    uv_cond_t changed;
    int owners; /* the caller and the thread; the last to let go frees it */
    bool is_closing;
    bool must_undo; /* the router may be holding a mapping */
    Reach reach;
    Ports outside;
};

/* One way of asking, and what the router has granted by it. */
typedef struct {
    const RouterWay *way;
    void *router;
    Forwarding udp, tcp;
} Grant;

enum {
    MAX_GRANTS = 2,
};

/* False once the mapping is being closed: after that nothing new may be asked for. */
static bool begin_mapping(PortMapping *mapping)
{
    uv_mutex_lock(&mapping->lock);
    bool may = !mapping->is_closing;
    mapping->must_undo |= may;
    uv_mutex_unlock(&mapping->lock);
    return may;
}

/* A friend whose UDP is blocked tries the invite's port by TCP, so the two are asked to be one. */
static Reach renew(PortMapping *mapping, Grant *grant, Ports *outside)
{
    Reach reach = grant->way->find_outside_ip(grant->router, &outside->ip);
    if (reach != REACH_INTERNET || !begin_mapping(mapping))
        return reach;
    Forwarding *udp = &grant->udp, *tcp = &grant->tcp;
    reach = grant->way->forward(grant->router, udp,
                                udp->outside_port ? udp->outside_port : udp->inside_port);
    if (reach == REACH_INTERNET && tcp->inside_port != 0)
        grant->way->forward(grant->router, tcp,
                            tcp->outside_port ? tcp->outside_port : udp->outside_port);
    outside->udp = udp->outside_port;
    outside->tcp = tcp->outside_port;
    return reach;
}

/* The way that works is moved to the front, and kept to. */
static Reach renew_any(PortMapping *mapping, Grant *grants, int count, Ports *outside)
{
    Reach reach = REACH_ROUTER_SILENT;
    for (int i = 0; i < count; i++) {
        Reach its = renew(mapping, &grants[i], outside);
        if (its == REACH_INTERNET) {
            Grant working = grants[i];
            grants[i] = grants[0];
            grants[0] = working;
            return its;
        }
        if (its != REACH_ROUTER_SILENT)
            reach = its;
    }
    return reach;
}

static void publish(PortMapping *mapping, const Grant grants[MAX_GRANTS], Reach reach,
                    Ports outside)
{
    uv_mutex_lock(&mapping->lock);
    mapping->reach = reach;
    mapping->outside = outside;
    mapping->must_undo = false;
    for (int i = 0; i < MAX_GRANTS; i++)
        mapping->must_undo |= grants[i].udp.outside_port || grants[i].tcp.outside_port;
    uv_mutex_unlock(&mapping->lock);
}

/* False once the mapping is being closed. */
static bool rest(PortMapping *mapping, Micros time)
{
    uv_mutex_lock(&mapping->lock);
    if (!mapping->is_closing)
        uv_cond_timedwait(&mapping->changed, &mapping->lock, (uint64_t)time * 1000);
    bool goes_on = !mapping->is_closing;
    uv_mutex_unlock(&mapping->lock);
    return goes_on;
}

static void free_mapping(PortMapping *mapping)
{
    uv_cond_destroy(&mapping->changed);
    uv_mutex_destroy(&mapping->lock);
    free(mapping);
}

static void let_go(PortMapping *mapping)
{
    uv_mutex_lock(&mapping->lock);
    bool is_last = --mapping->owners == 0;
    uv_cond_signal(&mapping->changed);
    uv_mutex_unlock(&mapping->lock);
    if (is_last)
        free_mapping(mapping);
}

static void run(void *context)
{
    PortMapping *mapping = context;
    Upnp upnp;
    upnp_init(&upnp, mapping->inside.ip);
    const Forwarding udp = {PROTOCOL_UDP, mapping->inside.udp, 0};
    const Forwarding tcp = {PROTOCOL_TCP, mapping->inside.tcp, 0};
    Grant grants[MAX_GRANTS] = {0};
    int count = 0;
    if (mapping->inside.ip == interfaces_outward_ip())
        grants[count++] = (Grant){&nat_pmp_way, NULL, udp, tcp};
    grants[count++] = (Grant){&upnp_way, &upnp, udp, tcp};

    Micros pause = FIRST_RETRY_TIME / 2;
    do {
        Ports outside = {0};
        Reach reach = renew_any(mapping, grants, count, &outside);
        publish(mapping, grants, reach, outside);
        pause = reach == REACH_ROUTER_SILENT && pause < RENEWAL_TIME / 2 ? 2 * pause : RENEWAL_TIME;
    } while (rest(mapping, pause));

    for (const Grant *grant = grants; grant < grants + count; grant++) {
        if (grant->udp.outside_port)
            grant->way->remove(grant->router, &grant->udp);
        if (grant->tcp.outside_port)
            grant->way->remove(grant->router, &grant->tcp);
    }
    upnp_free(&upnp);
    let_go(mapping);
}

PortMapping *port_mapping_open(Ports inside)
{
    PortMapping *mapping = malloc(sizeof *mapping);
    if (!mapping)
        return NULL;
    *mapping = (PortMapping){
        .inside = inside, .opened_at = system_now(), .owners = 2, .reach = REACH_ASKING_ROUTER};
    uv_mutex_init(&mapping->lock);
    uv_cond_init(&mapping->changed);
    if (thread_start_detached(run, mapping))
        return mapping;
    free_mapping(mapping);
    return NULL;
}

void port_mapping_close(PortMapping *mapping, Micros patience)
{
    if (!mapping)
        return;
    Micros deadline = system_now() + patience;
    uv_mutex_lock(&mapping->lock);
    mapping->is_closing = true;
    uv_cond_signal(&mapping->changed);
    for (Micros now = system_now(); mapping->must_undo && mapping->owners > 1 && now < deadline;
         now = system_now())
        uv_cond_timedwait(&mapping->changed, &mapping->lock, (uint64_t)(deadline - now) * 1000);
    uv_mutex_unlock(&mapping->lock);
    let_go(mapping);
}

Reach port_mapping_status(PortMapping *mapping, Ports *outside)
{
    uv_mutex_lock(&mapping->lock);
    Micros patience = mapping->must_undo ? HELPING_TIME : ANSWER_TIME;
    if (mapping->reach == REACH_ASKING_ROUTER && system_now() - mapping->opened_at >= patience)
        mapping->reach = REACH_ROUTER_SILENT;
    Reach reach = mapping->reach;
    *outside = mapping->outside;
    uv_mutex_unlock(&mapping->lock);
    return reach;
}
