#include "client/room/words.h"

#include <stdio.h>

#include "common/base/version.h"

enum {
    KEY_TEXT_SIZE = 64,
};

static const char *ending_key(Ui *ui, const Visit *visit)
{
    static const char *const keys[ENDING_COUNT] = {
        [ENDING_LEFT] = "ended.left",
        [ENDING_NAME_NOT_FOUND] = "ended.name_not_found",
        [ENDING_NO_ANSWER] = "ended.no_answer",
        [ENDING_WRONG_KEY] = "ended.wrong_key",
        [ENDING_SERVER_IS_OLDER] = "ended.server_is_older",
        [ENDING_SERVER_IS_NEWER] = "ended.server_is_newer",
        [ENDING_CONNECTION_LOST] = "ended.connection_lost",
        [ENDING_SERVER_RESTARTED] = "ended.server_restarted",
        [ENDING_BAD_SERVER] = "ended.bad_server",
        [ENDING_NO_SOCKET] = "ended.no_socket",
    };
    if (visit->ending.kind == ENDING_REFUSED)
        return ui_format(ui, "refused.%s", refusal_name(visit->ending.refusal));
    if (visit->ending.kind == ENDING_NO_ANSWER && visit->kind == PARTY_HOST_ON_SERVER)
        return "ended.no_server";
    return keys[visit->ending.kind];
}

Explanation words_for_ending(Ui *ui, const Visit *visit)
{
    const char *key = ending_key(ui, visit);
    return (Explanation){ui_tr(ui, key),
                         UI_TR(ui, ui_format(ui, "%s.advice", key), visit->server.host,
                               ui_format(ui, "%d", visit->server.port),
                               visit->ending.server_version, darkroom_version())};
}

static const char *reach_key(const Visit *visit)
{
    bool here = visit->kind == PARTY_HOST_HERE;
    switch (visit->reach) {
    case REACH_ASKING_ROUTER: break;
    case REACH_INTERNET: return here ? "reach.internet" : "reach.server";
    case REACH_THIS_COMPUTER: return here ? "reach.computer" : "reach.server_here";
    case REACH_THIS_NETWORK: return here ? "reach.network" : "reach.server_nearby";
    case REACH_ROUTER_SILENT: return "reach.router_silent";
    case REACH_ROUTER_REFUSED: return "reach.router_refused";
    case REACH_SECOND_ROUTER: return "reach.second_router";
    }
    return "reach.asking";
}

Explanation words_for_reach(Ui *ui, const Visit *visit)
{
    const char *key = reach_key(visit);
    return (Explanation){ui_tr(ui, key), UI_TR(ui, ui_format(ui, "%s.advice", key),
                                               ui_format(ui, "%d", visit->port))};
}

void words_print_reach(const Lang *lang, const Visit *visit)
{
    char key[KEY_TEXT_SIZE], port[sizeof "65535"], advice[UI_TEXT_SIZE];
    snprintf(key, sizeof key, "%s.advice", reach_key(visit));
    snprintf(port, sizeof port, "%d", visit->port);
    lang_fill(advice, sizeof advice, lang_find(lang, LANGUAGE_EN, key), (const char *[]){port}, 1);
    fprintf(stderr, "darkroom: %s. %s\n", lang_find(lang, LANGUAGE_EN, reach_key(visit)), advice);
}

const char *words_for_seat(Ui *ui, const Visit *visit, SeatId seat)
{
    const char *name = visit->room.seats[seat].name;
    return name[0] ? name : ui_tr(ui, seat == SEAT_HOST ? "seat.host" : "seat.guest");
}

const char *words_for_partner(Ui *ui, const Visit *visit)
{
    return words_for_seat(ui, visit, other_seat(visit->seat));
}

const char *words_for_endpoint(Ui *ui, const Endpoint *endpoint)
{
    return endpoint->port == DEFAULT_PORT ? ui_format(ui, "%s", endpoint->host)
                                          : ui_format(ui, "%s:%d", endpoint->host, endpoint->port);
}
