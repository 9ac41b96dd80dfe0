#include "server/dedicated/draft.h"

#include <stdarg.h>
#include <stdio.h>

void draft_add(Draft *draft, const char *format, ...)
{
    size_t room = sizeof draft->text - draft->length;
    va_list args;
    va_start(args, format);
    int length = vsnprintf(draft->text + draft->length, room, format, args);
    va_end(args);
    if (length >= 0 && (size_t)length < room)
        draft->length += (size_t)length;
    draft->text[draft->length] = '\0';
}
