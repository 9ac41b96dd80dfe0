#include "client/screens/editor.h"

#include "client/app/alert.h"

void editor_open(App *app, const char *path)
{
    alert_open(app, "", path);
}
