/* mingw's printf and fprintf write a byte at a time, and a console may then garble UTF-8. Both go
 * through one function, which the linker replaces with this. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list args);

int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list args)
{
    char *text;
    int length = __mingw_vasprintf(&text, format, args);
    if (length < 0)
        return length;
    int status = fputs(text, stream);
    free(text);
    return status < 0 ? status : length;
}
