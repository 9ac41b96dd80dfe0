#include "server/dedicated/settings.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/arguments.h"
#include "common/os/process.h"

static const char usage[] =
    "usage: darkroom-server [OPTION...]\n"
    "       darkroom-server status [HOST[:PORT]]\n"
    "\n"
    "A server for Darkroom's rooms, on one port number: UDP for the game, and TCP for browsers.\n"
    "It keeps no files, and logs to standard error.\n"
    "\n"
    "  --bind ADDR                   the IPv4 address to listen on (0.0.0.0: all of them)\n"
    "  --port N                      the UDP port (28417); 0 takes a free one\n"
    "  --max-rooms N                 up to 2000 (1000)\n"
    "  --max-per-address N           players, and rooms, from one address (32; any from loopback)\n"
    "  --password TEXT               needed to make a room, not to join one\n"
    "  --public-address HOST[:PORT]  how invites name this server\n"
    "  --name TEXT                   how lists on the local network name it\n"
    "  --web-port N                  the TCP port of the page and its WebSocket (as UDP; 0: none)\n"
    "  --web-url URL                 where a proxy shows the page: the start of links\n"
    "  --trusted-proxy ADDR          the proxy whose X-Forwarded-For is believed\n"
    "  --metrics-port N              serves /metrics and /healthz on this TCP port (0: none)\n"
    "  --drain-seconds N             how long games may go on after SIGTERM (0)\n"
    "  --log-format text|json        (text)\n"
    "\n"
    "Each option is also a variable, such as DARKROOM_MAX_ROOMS; the option wins.\n"
    "\n"
    "status prints a server's version and load as JSON, or exits with 1 if nothing answers. Given\n"
    "no HOST, it asks the server that DARKROOM_BIND and DARKROOM_PORT describe.\n";

enum {
    DEFAULT_MAX_ROOMS = 1000,
    MAX_PER_ADDRESS_LIMIT = 100000,
    MAX_DRAIN_SECONDS = 24 * 60 * 60,
};

typedef enum {
    BIND,
    PORT,
    MAX_ROOMS,
    MAX_PER_ADDRESS,
    PASSWORD,
    PUBLIC_ADDRESS,
    NAME,
    WEB_PORT,
    WEB_URL,
    TRUSTED_PROXY,
    METRICS_PORT,
    DRAIN_SECONDS,
    LOG_FORMAT,
    SETTING_COUNT,
    STATUS_SETTING_COUNT = PORT + 1,
} Setting;

static const struct {
    const char *flag, *variable;
} spellings[SETTING_COUNT] = {
    [BIND] = {"--bind", "DARKROOM_BIND"},
    [PORT] = {"--port", "DARKROOM_PORT"},
    [MAX_ROOMS] = {"--max-rooms", "DARKROOM_MAX_ROOMS"},
    [MAX_PER_ADDRESS] = {"--max-per-address", "DARKROOM_MAX_PER_ADDRESS"},
    [PASSWORD] = {"--password", "DARKROOM_PASSWORD"},
    [PUBLIC_ADDRESS] = {"--public-address", "DARKROOM_PUBLIC_ADDRESS"},
    [NAME] = {"--name", "DARKROOM_NAME"},
    [WEB_PORT] = {"--web-port", "DARKROOM_WEB_PORT"},
    [WEB_URL] = {"--web-url", "DARKROOM_WEB_URL"},
    [TRUSTED_PROXY] = {"--trusted-proxy", "DARKROOM_TRUSTED_PROXY"},
    [METRICS_PORT] = {"--metrics-port", "DARKROOM_METRICS_PORT"},
    [DRAIN_SECONDS] = {"--drain-seconds", "DARKROOM_DRAIN_SECONDS"},
    [LOG_FORMAT] = {"--log-format", "DARKROOM_LOG_FORMAT"},
};

/* A setting as it was written. Each take_ function below leaves its result alone if there is no
 * value, and complains and returns false if there is a bad one. */
typedef struct {
    const char *value;
    const char *source; /* the flag or the variable */
    const char *doubt;  /* or NULL */
} Given;

/* Kubernetes sets NAME_PORT in every pod for each service, and so does Docker for a link. */
static bool is_service_link(const char *variable, const char *value)
{
    return strstr(variable, "_PORT") && (strncmp(value, "tcp://", strlen("tcp://")) == 0 ||
                                         strncmp(value, "udp://", strlen("udp://")) == 0);
}

static Given from_variable(const char *variable, const char *value)
{
    if (is_service_link(variable, value))
        return (Given){NULL, variable, "ignored: it is a service's address, as Kubernetes sets it"};
    size_t length = strlen(value);
    const char *doubt = NULL;
    if (length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0])
        doubt = "the quotes around it are part of it; Docker's env files do not remove them";
    else if (value[0] == ' ' || value[length - 1] == ' ')
        doubt = "the space at its start or end is part of it";
    return (Given){value, variable, doubt};
}

static int gather(Given *given, size_t wanted, int max_operands, char **words, int *count)
{
    Option options[SETTING_COUNT];
    for (size_t i = 0; i < wanted; i++) {
        given[i] = (Given){.source = spellings[i].flag};
        options[i] = (Option){spellings[i].flag + strlen("--"), .text = &given[i].value};
    }
    Command command = {SERVER_PROGRAM, usage, options, wanted, 0, max_operands};
    int status = arguments_read(&command, words, count);

    /* Compose and systemd pass a variable that was left unset as an empty one. */
    for (size_t i = 0; i < wanted; i++) {
        const char *value = getenv(spellings[i].variable);
        if (!given[i].value && value && value[0])
            given[i] = from_variable(spellings[i].variable, value);
    }
    return status;
}

static bool reject(Given given, const char *wanted)
{
    wrong_call(SERVER_PROGRAM, "%s must be %s, not '%s'", given.source, wanted, given.value);
    return false;
}

static bool take_number(Given given, int min, int max, int *number)
{
    Option option = {.min = min, .max = max};
    option.number = number;
    return !given.value ||
           option_assign(&(Command){.program = SERVER_PROGRAM}, &option, given.source, given.value);
}

static bool take_bind(const Given *given, Address *bind)
{
    int port = DEFAULT_PORT;
    *bind = (Address){.ip = IP_ANY};
    if (given[BIND].value && !ip_parse(given[BIND].value, &bind->ip))
        return reject(given[BIND], "an IPv4 address");
    bool is_good = take_number(given[PORT], 0, UINT16_MAX, &port);
    bind->port = (uint16_t)port;
    return is_good;
}

/* The complaint does not repeat the value, which may be a password. */
static bool take_text(Given given, size_t capacity, const char **text)
{
    if (!given.value)
        return true;
    *text = given.value;
    size_t length = strlen(given.value);
    if (length < capacity && text_is_plain(given.value, length))
        return true;
    wrong_call(SERVER_PROGRAM, "%s must be at most %d bytes of UTF-8, with no control characters",
               given.source, (int)capacity - 1);
    return false;
}

static bool take_endpoint(Given given, const char **text)
{
    Endpoint endpoint;
    if (given.value && !endpoint_parse(given.value, DEFAULT_PORT, &endpoint))
        return reject(given, "HOST or HOST:PORT");
    return take_text(given, ENDPOINT_TEXT_SIZE, text);
}

static bool take_web_port(Given given, int *port)
{
    bool is_good = take_number(given, 0, UINT16_MAX, port);
    if (given.value && *port == 0)
        *port = WEB_PORT_NONE;
    return is_good;
}

static bool take_url(Given given, char url[PAGE_URL_SIZE])
{
    if (!given.value)
        return true;
    WebAddress address;
    char text[WEB_ADDRESS_TEXT_SIZE];
    if (!web_address_parse(given.value, &address))
        return reject(given, "http[s]://HOST[:PORT][/PATH]");
    web_address_format(&address, text);
    if (strlen(text) >= PAGE_URL_SIZE)
        return reject(given, "shorter than 256 characters");
    text_copy_plain(url, PAGE_URL_SIZE, text);
    return true;
}

static bool take_proxy(Given given, ServerSettings *settings)
{
    settings->has_trusted_proxy = given.value != NULL;
    return !given.value || address_parse(given.value, &settings->trusted_proxy) ||
           reject(given, "an IPv4 or IPv6 address");
}

static bool take_format(Given given, RecordFormat *format)
{
    if (!given.value)
        return true;
    *format = strcmp(given.value, "json") == 0 ? RECORD_JSON : RECORD_TEXT;
    return *format == RECORD_JSON || strcmp(given.value, "text") == 0 ||
           reject(given, "text or json");
}

int settings_read(ServerSettings *settings, char **words, int count)
{
    Given given[SETTING_COUNT];
    int status = gather(given, SETTING_COUNT, 0, words, &count);
    if (status != ARGUMENTS_OK)
        return status;

    *settings = (ServerSettings){.hub = {.max_rooms = DEFAULT_MAX_ROOMS,
                                         .dedicated = true,
                                         .password = "",
                                         .public_address = "",
                                         .name = "Darkroom server"}};
    HubOptions *hub = &settings->hub;
    bool are_good =
        take_bind(given, &settings->bind) &&
        take_number(given[MAX_ROOMS], 1, HUB_MAX_ROOMS, &hub->max_rooms) &&
        take_number(given[MAX_PER_ADDRESS], 1, MAX_PER_ADDRESS_LIMIT, &hub->max_per_address) &&
        take_text(given[PASSWORD], PASSWORD_SIZE, &hub->password) &&
        take_endpoint(given[PUBLIC_ADDRESS], &hub->public_address) &&
        take_text(given[NAME], PLAYER_NAME_SIZE, &hub->name) &&
        take_web_port(given[WEB_PORT], &settings->web_port) &&
        take_url(given[WEB_URL], settings->web_url) && take_proxy(given[TRUSTED_PROXY], settings) &&
        take_number(given[METRICS_PORT], 0, UINT16_MAX, &settings->metrics_port) &&
        take_number(given[DRAIN_SECONDS], 0, MAX_DRAIN_SECONDS, &settings->drain_seconds) &&
        take_format(given[LOG_FORMAT], &settings->log_format);
    for (int i = 0; i < SETTING_COUNT && settings->doubt_count < MAX_DOUBTS; i++)
        if (given[i].doubt)
            settings->doubts[settings->doubt_count++] = (Doubt){given[i].source, given[i].doubt};
    return are_good ? ARGUMENTS_OK : EXIT_WRONG_CALL;
}

int settings_read_target(Endpoint *target, char **words, int count)
{
    Given given[STATUS_SETTING_COUNT];
    int status = gather(given, STATUS_SETTING_COUNT, 1, words, &count);
    if (status != ARGUMENTS_OK)
        return status;
    Address own;
    if (!take_bind(given, &own))
        return EXIT_WRONG_CALL;

    *target =
        endpoint_of((Address){.ip = own.ip == IP_ANY ? IP_LOOPBACK : own.ip, .port = own.port});
    if (count == 1 && !endpoint_parse(words[0], own.port, target))
        return wrong_call(SERVER_PROGRAM, "the server must be HOST or HOST:PORT, not '%s'",
                          words[0]);
    return ARGUMENTS_OK;
}
