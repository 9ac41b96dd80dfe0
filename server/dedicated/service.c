#include "server/dedicated/service.h"

#include <signal.h>
#include <string.h>
#include <uv.h>

#include "common/net/http.h"
#include "common/net/system.h"
#include "common/os/process.h"
#include "server/dedicated/journal.h"
#include "server/dedicated/metrics.h"
#include "server/dedicated/spool.h"
#include "server/server.h"

enum {
    DRAIN_CHECK_MS = 100,
    /* Beside the players' WebSockets: the callers at both TCP ports, the page, and the rest. */
    OTHER_FILES = 2 * HTTP_MAX_CALLERS + HUB_SPARE_PEERS + 256,
};

static const struct {
    int number;
    const char *name;
} stop_signals[] = {{SIGTERM, "SIGTERM"}, {SIGINT, "SIGINT"}, {SIGHUP, "SIGHUP"}};

typedef struct {
    ServerSettings settings;
    Server *server; /* NULL once stopped */
    Http *http;     /* or NULL */
    Printout page;
    Lateness lateness;
    uv_signal_t signals[COUNT_OF(stop_signals)];
    uv_timer_t drain_timer;
    Micros drain_until;
} Service;

static void on_hub_event(void *context, const HubEvent *event)
{
    journal_hub_event(((Service *)context)->settings.log_format, event);
}

static void on_tick(void *context, Micros late)
{
    lateness_add(&((Service *)context)->lateness, late);
}

static PageAnswer find_page(void *context, const PageRequest *request)
{
    Service *service = context;
    if (strcmp(request->path, "/metrics") == 0) {
        service->page.length = 0;
        metrics_write(&service->page, service->server, &service->lateness);
        return (PageAnswer){.status = PAGE_OK,
                            .type = "text/plain; version=0.0.4; charset=utf-8",
                            .text = service->page.text};
    }
    if (strcmp(request->path, "/healthz") != 0)
        return (PageAnswer){.status = PAGE_NOT_FOUND, .text = "Not Found\n"};
    if (server_hub(service->server)->draining)
        return (PageAnswer){.status = PAGE_UNAVAILABLE, .text = "draining\n"};
    return (PageAnswer){.status = PAGE_OK, .text = "ok\n"};
}

static void stop(Service *service, const char *reason)
{
    journal_ending(service->settings.log_format, "stopping", reason, server_hub(service->server));
    uv_timer_stop(&service->drain_timer);
    http_close(service->http);
    server_stop(service->server, REFUSAL_SHUTTING_DOWN);
    service->server = NULL;
}

static void on_drain_check(uv_timer_t *timer)
{
    Service *service = timer->data;
    if (server_hub(service->server)->room_count == 0)
        stop(service, "drained");
    else if (system_now() >= service->drain_until)
        stop(service, "drain_time_over");
}

/* The first signal drains, if there is time set aside for that. A second one stops at once. */
static void on_signal(uv_signal_t *handle, int number)
{
    (void)number;
    Service *service = handle->data;
    if (!service->server)
        return;
    const char *reason = stop_signals[handle - service->signals].name;
    Hub *hub = server_hub(service->server);
    if (hub->draining || service->settings.drain_seconds == 0) {
        stop(service, reason);
        return;
    }
    hub->draining = true;
    journal_ending(service->settings.log_format, "draining", reason, hub);
    service->drain_until = system_now() + service->settings.drain_seconds * SECOND;
    uv_timer_start(&service->drain_timer, on_drain_check, 0, DRAIN_CHECK_MS);
}

/* Each would end or stop the server over its log: the signals of log rotators, a file that has
 * reached its size limit, and a terminal that takes no output from the background. Returns whether
 * hang-ups were already being ignored, as under nohup. */
static bool ignore_stray_signals(void)
{
#ifdef _WIN32
    return false;
#else
    const int strays[] = {SIGUSR1, SIGUSR2, SIGXFSZ, SIGTTOU};
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        signal(strays[i], SIG_IGN);
    return signal(SIGHUP, SIG_IGN) == SIG_IGN;
#endif
}

/* They stay caught while the players are told, but do not keep the loop running. */
static void catch_signals(Service *service, uv_loop_t *loop)
{
    bool outlives_terminal = ignore_stray_signals();
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        uv_signal_t *handle = &service->signals[i];
        uv_signal_init(loop, handle);
        handle->data = service;
        if (stop_signals[i].number != SIGHUP || !outlives_terminal)
            uv_signal_start(handle, on_signal, stop_signals[i].number);
        uv_unref((uv_handle_t *)handle);
    }
}

/* The metrics come first, so that they keep a port that the page would take too. */
static bool start_listening(Service *service, Network *network)
{
    ServerSettings *settings = &service->settings;
    HttpOptions metrics = {
        .bind = {.ip = settings->bind.ip, .port = (uint16_t)settings->metrics_port},
        .pages = {find_page, service}};
    NetError metrics_error =
        settings->metrics_port ? http_open(&service->http, network, &metrics) : NET_OK;
    ServerOptions options = {.bind = settings->bind,
                             .web_port = settings->web_port,
                             .serves_page = true,
                             .hub = settings->hub,
                             .page_url = settings->web_url,
                             .trusted_proxy =
                                 settings->has_trusted_proxy ? &settings->trusted_proxy : NULL,
                             .context = service,
                             .report = on_hub_event,
                             .ticked = on_tick};
    NetError error = server_start(&service->server, network, &options);
    if (error) {
        journal_cannot_listen(settings->log_format, "UDP", settings->bind, error);
        http_close(service->http);
    } else if (metrics_error) {
        journal_cannot_listen(settings->log_format, "TCP", metrics.bind, metrics_error);
        server_stop(service->server, REFUSAL_SHUTTING_DOWN);
        service->server = NULL;
    } else {
        settings->bind.port = transport_address(server_socket(service->server)).port;
        journal_start(settings, service->server);
    }
    return service->server != NULL;
}

int service_run(const ServerSettings *settings)
{
    process_set_file_limit(SEAT_COUNT * settings->hub.max_rooms + OTHER_FILES);
    Network *network;
    NetError error = system_network_open(&network, RUN_BY_CALLER);
    if (error) {
        journal_cannot_listen(settings->log_format, "UDP", settings->bind, error);
        return EXIT_NEGATIVE;
    }
    uv_loop_t *loop = system_network_loop(network);
    Service service = {.settings = *settings};
    uv_timer_init(loop, &service.drain_timer);
    service.drain_timer.data = &service;
    catch_signals(&service, loop);
    spool_start();
    bool has_started = start_listening(&service, network);
    uv_run(loop, UV_RUN_DEFAULT);
    spool_finish();

    uv_close((uv_handle_t *)&service.drain_timer, NULL);
    for (size_t i = 0; i < COUNT_OF(service.signals); i++)
        uv_close((uv_handle_t *)&service.signals[i], NULL);
    network_destroy(network);
    return has_started ? EXIT_OK : EXIT_NEGATIVE;
}
