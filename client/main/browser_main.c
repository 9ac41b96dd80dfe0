/* The game in a browser. The page passes it its own address if something follows the `#`. */
#include <string.h>

#include "client/app/alert.h"
#include "client/main/browser_probe.h"
#include "client/main/launch.h"
#include "client/platform/platform.h"
#include "client/screens/arrival.h"
#include "client/screens/room_finder.h"
#include "common/os/process.h"

/* After the `#` comes a level, the rest of this server's link, or a whole invite to another. */
static void follow_link(App *app, const char *link)
{
    RoomOptions options = {.way = ROOM_JOIN};
    const char *rest = link + strcspn(link, "#");
    if (level_code_is_in(rest))
        arrival_play(app, rest);
    else if (invite_parse(strstr(rest, "://") ? rest : link, &options.invite))
        room_finder_go(app, options);
    else
        alert_open(app, ui_tr(&app->ui, "join.bad_link"), ui_tr(&app->ui, "join.bad_link.advice"));
}

static int begin(App *app, void *link)
{
    WebAddress page;
    char server[ENDPOINT_TEXT_SIZE];
    if (!app->settings.server[0] && platform_tab()->address(&page)) {
        endpoint_format(&page.endpoint, server);
        SDL_strlcpy(app->settings.server, server, sizeof app->settings.server);
    }
    probe_attach(app);
    if (link)
        follow_link(app, link);
    return EXIT_OK;
}

int main(int argc, char **argv)
{
    return launch(begin, argc > 1 ? argv[1] : NULL);
}
