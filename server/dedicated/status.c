#include "server/dedicated/status.h"

#include "common/net/probe.h"
#include "common/os/process.h"
#include "server/dedicated/record.h"
#include "server/dedicated/settings.h"

#define ANSWER_TIME (2 * SECOND)

enum {
    CHECK_MS = 10,
};

typedef struct {
    const Endpoint *target;
    Net *net;
    Probe *probe;
    uv_timer_t timer;
    Micros give_up_at;
    int exit_status;
} Inquiry;

static void print_answer(const ProbeAnswer *answer)
{
    const ServerInfo *info = &answer->info;
    Record record = {.format = RECORD_JSON};
    record_text(&record, "version", info->version);
    record_number(&record, "protocol", info->protocol_newest);
    record_number(&record, "rooms", info->rooms);
    record_number(&record, "max_rooms", info->max_rooms);
    record_number(&record, "players", info->players);
    record_flag(&record, "password", info->needs_password);
    record_flag(&record, "draining", info->draining);
    record_number(&record, "ping_ms", answer->round_trip / MILLISECOND);
    record_print(&record, stdout);
}

static void on_query(void *context, Address from, Bytes datagram)
{
    probe_receive(((Inquiry *)context)->probe, from, datagram);
}

static void on_check(uv_timer_t *timer)
{
    Inquiry *inquiry = timer->data;
    const ProbeResults *results = probe_results(inquiry->probe);
    bool is_hopeless = results->lookups_pending == 0 && results->address_count == 0;
    if (results->answer_count > 0) {
        print_answer(&results->answers[0]);
        inquiry->exit_status = EXIT_OK;
    } else if (!is_hopeless && net_now() < inquiry->give_up_at) {
        return;
    } else if (results->address_count == 0) {
        fprintf(stderr, SERVER_PROGRAM ": name not found: %s\n", inquiry->target->host);
    } else {
        fprintf(stderr, SERVER_PROGRAM ": no answer from %s on UDP port %d\n",
                inquiry->target->host, inquiry->target->port);
    }
    probe_stop(inquiry->probe);
    net_close(inquiry->net, 0);
    uv_close((uv_handle_t *)timer, NULL);
}

int status_ask(const Endpoint *target)
{
    uv_loop_t *loop = uv_default_loop();
    Inquiry inquiry = {
        .target = target, .give_up_at = net_now() + ANSWER_TIME, .exit_status = EXIT_NEGATIVE};
    uint32_t ip;
    Address own = {ip_parse(target->host, &ip) && ip_is_loopback(ip) ? IP_LOOPBACK : IP_ANY, 0};
    int error = net_open(&inquiry.net, loop, own, 1, &(NetHandlers){&inquiry, .query = on_query});
    if (!error && !(inquiry.probe = probe_start(loop, inquiry.net, target, 1))) {
        net_close(inquiry.net, 0);
        error = UV_ENOMEM;
    }
    if (error) {
        fprintf(stderr, SERVER_PROGRAM ": cannot ask: %s\n", uv_strerror(error));
    } else {
        uv_timer_init(loop, &inquiry.timer);
        inquiry.timer.data = &inquiry;
        uv_timer_start(&inquiry.timer, on_check, CHECK_MS, CHECK_MS);
    }
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
    return inquiry.exit_status;
}
