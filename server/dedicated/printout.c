#include "server/dedicated/printout.h"

#include <stdarg.h>
#include <stdio.h>

void printout_add(Printout *printout, const char *format, ...)
{
    size_t room = sizeof printout->text - printout->length;
    va_list args;
    va_start(args, format);
    int length = vsnprintf(printout->text + printout->length, room, format, args);
    va_end(args);
    if (length >= 0 && (size_t)length < room)
        printout->length += (size_t)length;
    printout->text[printout->length] = '\0';
}
