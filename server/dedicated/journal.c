#include "server/dedicated/journal.h"

#include "common/base/version.h"
#include "common/net/transport.h"
#include "server/dedicated/spool.h"

static uint64_t lines_dropped, lines_owned_up_to;

static bool own_up_to_gap(RecordFormat format)
{
    Record record;
    record_begin_event(&record, format, "warning", "log_lines_dropped");
    record_number(&record, "count", (int64_t)(lines_dropped - lines_owned_up_to));
    if (!spool_add(record_end(&record)))
        return false;
    lines_owned_up_to = lines_dropped;
    return true;
}

static void print(Record *record)
{
    bool is_whole = lines_dropped == lines_owned_up_to || own_up_to_gap(record->format);
    lines_dropped += !is_whole || !spool_add(record_end(record));
}

uint64_t journal_lines_dropped(void)
{
    return lines_dropped;
}

static void record_ip(Record *record, const char *key, Address address)
{
    record_text(record, key, endpoint_of(address).host);
}

static void explain(Printout *message, const char *protocol, Address bind, NetError error)
{
    static const char *const advice[NET_FAILED + 1] = {
        [NET_PORT_TAKEN] = "; stop what holds it, or choose another",
        [NET_NO_SUCH_ADDRESS] = "; --bind needs an address of this machine",
        [NET_TOO_MANY_FILES] = "; raise the limit (ulimit -n)",
    };
    printout_add(message, "cannot listen on %s port %d of %s: %s%s", protocol, bind.port,
                 endpoint_of(bind).host, net_error_text(error), advice[error] ? advice[error] : "");
}

static void print_message(RecordFormat format, const char *level, const char *event,
                          const char *message)
{
    Record record;
    record_begin_event(&record, format, level, event);
    record_text(&record, "message", message);
    print(&record);
}

static void print_settings(const ServerSettings *settings, Server *server)
{
    const HubOptions *hub = &settings->hub;
    Record record;
    record_begin_event(&record, settings->log_format, "info", "settings");
    record_text(&record, "version", darkroom_version());
    record_ip(&record, "bind", settings->bind);
    record_number(&record, "port", settings->bind.port);
    record_number(&record, "max_rooms", hub->max_rooms);
    record_number(&record, "max_per_address",
                  hub->max_per_address ? hub->max_per_address : HUB_DEFAULT_MAX_PER_ADDRESS);
    record_flag(&record, "password", hub->password[0] != '\0');
    record_text(&record, "public_address", hub->public_address);
    record_text(&record, "name", hub->name);
    record_number(&record, "metrics_port", settings->metrics_port);
    record_number(&record, "drain_seconds", settings->drain_seconds);
    record_text(&record, "log_format", settings->log_format == RECORD_JSON ? "json" : "text");
    record_number(&record, "web_port", server_web_port(server));
    record_text(&record, "web_url", settings->web_url);
    record_text(&record, "trusted_proxy",
                settings->has_trusted_proxy ? endpoint_of(settings->trusted_proxy).host : "");
    print(&record);

    for (int i = 0; i < settings->doubt_count; i++) {
        record_begin_event(&record, settings->log_format, "warning", "doubtful_setting");
        record_text(&record, "setting", settings->doubts[i].source);
        record_text(&record, "message", settings->doubts[i].message);
        print(&record);
    }
}

static void print_web_troubles(const ServerSettings *settings, Server *server)
{
    if (server_web_error(server)) {
        Address bind = settings->bind;
        if (settings->web_port != WEB_PORT_AS_UDP)
            bind.port = (uint16_t)settings->web_port;
        Printout message = {0};
        explain(&message, "TCP", bind, server_web_error(server));
        printout_add(&message, "; going on with UDP alone");
        print_message(settings->log_format, "warning", "no_web_port", message.text);
    } else if (server_web_port(server) && !server_hub(server)->whereabouts.page_port &&
               !settings->web_url[0]) {
        print_message(settings->log_format, "info", "no_page",
                      "this build has no page for browsers, so rooms get no link; ./run web "
                      "builds it");
    }
}

void journal_start(const ServerSettings *settings, Server *server)
{
    print_settings(settings, server);
    print_web_troubles(settings, server);
    Record record;
    record_begin_event(&record, settings->log_format, "info", "listening");
    record_number(&record, "port", settings->bind.port);
    record_ip(&record, "bind", settings->bind);
    print(&record);

    int buffer = transport_receive_buffer(server_socket(server));
    if (buffer >= NET_WANTED_BUFFER)
        return;
    record_begin_event(&record, settings->log_format, "warning", "small_socket_buffer");
    record_number(&record, "bytes", buffer);
    record_number(&record, "wanted", NET_WANTED_BUFFER);
    record_text(&record, "message",
                "hundreds of rooms may lose packets; on Linux, raise net.core.rmem_max");
    print(&record);
}

void journal_cannot_listen(RecordFormat format, const char *protocol, Address bind, NetError error)
{
    Printout message = {0};
    explain(&message, protocol, bind, error);
    print_message(format, "error", "failed", message.text);
}

void journal_hub_event(RecordFormat format, const HubEvent *event)
{
    static const char *const names[] = {
        [HUB_ROOM_OPENED] = "room_opened",      [HUB_ROOM_CLOSED] = "room_closed",
        [HUB_PLAYER_SEATED] = "player_seated",  [HUB_PLAYER_LOST] = "player_lost",
        [HUB_PLAYER_DISMISSED] = "player_left",
    };
    bool is_refusal = event->kind == HUB_PLAYER_DISMISSED && event->refusal != REFUSAL_OTHER;
    Record record;
    record_begin_event(&record, format, "info",
                       is_refusal ? "player_dismissed" : names[event->kind]);
    if (event->room)
        record_number(&record, "room", event->room);
    if (is_refusal)
        record_text(&record, "reason", refusal_name(event->refusal));
    if (event->name) {
        record_ip(&record, "address", event->address);
        record_text(&record, "name", event->name);
    }
    print(&record);
}

void journal_ending(RecordFormat format, const char *event, const char *reason, const Hub *hub)
{
    Record record;
    record_begin_event(&record, format, "info", event);
    record_text(&record, "reason", reason);
    record_number(&record, "rooms", hub->room_count);
    record_number(&record, "players", hub->player_count);
    print(&record);
}
