#include "client/main/launch.h"

#include "client/screens/title.h"
#include "common/os/process.h"

int launch(int (*open)(App *app, void *context), void *context)
{
    App *app = app_open();
    if (!app)
        return EXIT_NEGATIVE;
    title_open(app);
    int status = open ? open(app, context) : EXIT_OK;
    if (status == EXIT_OK)
        app_run(app);
    if (app->failed)
        status = EXIT_NEGATIVE;
    app_close(app);
    return status;
}
