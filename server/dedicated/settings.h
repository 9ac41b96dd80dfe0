/* The dedicated server's settings: each from its flag, or else from its DARKROOM_* variable. */
#pragma once

#include "common/wire/address.h"
#include "server/dedicated/record.h"
#include "server/server.h"

#define SERVER_PROGRAM "darkroom-server"

enum {
    MAX_DOUBTS = 8,
};

/* A setting that is probably not what was meant, but no reason to stop. */
typedef struct {
    const char *source, *message;
} Doubt;

typedef struct {
    Address bind;
    HubOptions hub;
    int web_port; /* as in ServerOptions */
    char web_url[PAGE_URL_SIZE];
    bool has_trusted_proxy;
    Address trusted_proxy;
    int metrics_port; /* 0 for none */
    int drain_seconds;
    RecordFormat log_format;
    Doubt doubts[MAX_DOUBTS];
    int doubt_count;
} ServerSettings;

/* Both return ARGUMENTS_OK, or have printed an answer or a complaint and return the status to exit
 * with. `words` leave out the program and the subcommand, and must outlive the settings. */

int settings_read(ServerSettings *settings, char **words, int count);

/* Whom `status` is to ask: the server named, or the one that this environment would start. */
int settings_read_target(Endpoint *target, char **words, int count);
