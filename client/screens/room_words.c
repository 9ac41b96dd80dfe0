#include "client/screens/room_words.h"

#include <stdio.h>

#include "common/base/version.h"

enum {
    KEY_TEXT_SIZE = 64,
};

static const char *ending_key(Ui *ui, const RoomScreen *room)
{
    const RoomView *view = &room->view;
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
    static const char *const silences[SILENCE_COUNT] = {
        [SILENCE_OTHER_NETWORK] = "silence.other_network",
        [SILENCE_NO_IPV4] = "silence.no_ipv4",
        [SILENCE_IPV6_ALONE] = "silence.ipv6_alone",
        [SILENCE_NO_STUN] = "silence.no_stun",
        [SILENCE_RANDOM_PORTS] = "silence.random_ports",
        [SILENCE_REPLY_EXPIRED] = "silence.reply_expired",
    };
    if (view->ending.kind == ENDING_REFUSED)
        return ui_format(ui, "refused.%s", refusal_name(view->ending.refusal));
    if (view->ending.kind == ENDING_NO_ANSWER && room->way == ROOM_HOST_ON_SERVER)
        return "ended.no_server";
    if (view->ending.silence != SILENCE_UNEXPLAINED)
        return silences[view->ending.silence];
    if (view->is_in_a_game && (view->ending.kind == ENDING_CONNECTION_LOST ||
                               view->ending.kind == ENDING_SERVER_RESTARTED))
        return "ended.host_gone";
    return keys[view->ending.kind];
}

Explanation words_for_ending(Ui *ui, const RoomScreen *room)
{
    const char *key = ending_key(ui, room);
    return (Explanation){ui_tr(ui, key),
                         UI_TR(ui, ui_format(ui, "%s.advice", key), room->server.host,
                               ui_format(ui, "%d", room->server.port),
                               room->view.ending.server_version, darkroom_version())};
}

static const char *reach_key(const RoomScreen *room)
{
    bool here = room->way == ROOM_HOST_HERE;
    switch (room->view.reach) {
    case REACH_ASKING_ROUTER: break;
    case REACH_BY_REPLY: return "reach.by_reply";
    case REACH_IPV6_ONLY: return "reach.ipv6_only";
    case REACH_RANDOM_PORTS: return "reach.random_ports";
    case REACH_INTERNET: return here ? "reach.internet" : "reach.server";
    case REACH_THIS_COMPUTER: return here ? "reach.computer" : "reach.server_here";
    case REACH_THIS_NETWORK: return here ? "reach.network" : "reach.server_nearby";
    case REACH_ROUTER_SILENT: return "reach.router_silent";
    case REACH_ROUTER_REFUSED: return "reach.router_refused";
    case REACH_SECOND_ROUTER: return "reach.second_router";
    }
    return "reach.asking";
}

Explanation words_for_reach(Ui *ui, const RoomScreen *room)
{
    const char *key = reach_key(room);
    return (Explanation){ui_tr(ui, key), UI_TR(ui, ui_format(ui, "%s.advice", key),
                                               ui_format(ui, "%d", room->server.port))};
}

void words_print_reach(const Lang *lang, const RoomScreen *room)
{
    char key[KEY_TEXT_SIZE], port[sizeof "65535"], advice[UI_TEXT_SIZE];
    snprintf(key, sizeof key, "%s.advice", reach_key(room));
    snprintf(port, sizeof port, "%d", room->server.port);
    lang_fill(advice, sizeof advice, lang_find(lang, LANGUAGE_EN, key), (const char *[]){port}, 1);
    fprintf(stderr, "darkroom: %s. %s\n", lang_find(lang, LANGUAGE_EN, reach_key(room)), advice);
}

const char *words_for_seat(Ui *ui, const RoomView *view, SeatId seat)
{
    const char *name = view->room.seats[seat].name;
    return name[0] ? name : ui_tr(ui, seat == SEAT_HOST ? "seat.host" : "seat.guest");
}

const char *words_for_partner(Ui *ui, const RoomView *view)
{
    return words_for_seat(ui, view, other_seat(view->seat));
}

const char *words_for_laggard(Ui *ui, const RoomView *view, Features wanted)
{
    Laggard laggard = room_laggard(&view->room, wanted);
    if (laggard == LAGGARD_SERVER && !view->is_in_a_game)
        return ui_tr(ui, "update.server");
    SeatId seat = laggard == LAGGARD_GUEST ? SEAT_GUEST : SEAT_HOST;
    return UI_TR(ui, "update.player", words_for_seat(ui, view, seat));
}

const char *words_for_transfer(Ui *ui, const RoomView *view)
{
    if (view->level_coming > 0)
        return UI_TR(ui, "transfer.coming", ui_format(ui, "%d", (int)(view->level_coming / 1024)));
    if (view->level_going > 0)
        return UI_TR(ui, "transfer.going", ui_format(ui, "%d%%", view->level_going));
    return NULL;
}

const char *words_for_endpoint(Ui *ui, const Endpoint *endpoint)
{
    return endpoint->port == DEFAULT_PORT ? ui_format(ui, "%s", endpoint->host)
                                          : ui_format(ui, "%s:%d", endpoint->host, endpoint->port);
}
