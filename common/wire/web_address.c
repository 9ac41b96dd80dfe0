#include "common/wire/web_address.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define WHITE_SPACE " \t\r\n"
#define PAGE_FILE "/index.html"

static const struct {
    const char *text;
    uint16_t port;
} schemes[] = {[false] = {"http://", 80}, [true] = {"https://", 443}};

static const char *scan_path(const char *text, char path[WEB_PATH_SIZE])
{
    const char *end = text;
    while (*text == '/' && (isalnum((unsigned char)*end) || (*end && strchr("/-._~", *end))))
        end++;
    size_t length = (size_t)(end - text), file = strlen(PAGE_FILE);
    if (length >= file && memcmp(end - file, PAGE_FILE, file) == 0)
        length -= file;
    while (length > 0 && text[length - 1] == '/')
        length--;
    if (length + sizeof "/" > WEB_PATH_SIZE)
        return NULL;
    memcpy(path, text, length);
    path[length] = '/';
    return end;
}

const char *web_address_scan(const char *text, WebAddress *address)
{
    char start[WEB_ADDRESS_TEXT_SIZE] = "";
    for (size_t i = 0; text[i] && i + 1 < sizeof start; i++)
        start[i] = (char)tolower((unsigned char)text[i]);

    *address = (WebAddress){.is_secure = strncmp(start, "https", strlen("https")) == 0};
    const char *scheme = schemes[address->is_secure].text;
    if (strncmp(start, scheme, strlen(scheme)) != 0)
        return NULL;
    const char *end =
        endpoint_scan(start + strlen(scheme), schemes[address->is_secure].port, &address->endpoint);
    return end ? scan_path(text + (end - start), address->path) : NULL;
}

bool web_address_parse(const char *text, WebAddress *address)
{
    const char *end = web_address_scan(text + strspn(text, WHITE_SPACE), address);
    return end && end[strspn(end, WHITE_SPACE)] == '\0';
}

void web_address_format(const WebAddress *address, char text[WEB_ADDRESS_TEXT_SIZE])
{
    char endpoint[ENDPOINT_TEXT_SIZE];
    endpoint_format(&address->endpoint, endpoint);
    if (address->endpoint.port == schemes[address->is_secure].port)
        *strrchr(endpoint, ':') = '\0';
    snprintf(text, WEB_ADDRESS_TEXT_SIZE, "%s%s%s", schemes[address->is_secure].text, endpoint,
             address->path);
}
