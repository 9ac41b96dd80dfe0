/* What the browser's two C files share, and what the page calls. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/wire/web_address.h"

/* Fills in the page's own address, if it has one. */
bool browser_page_is_at(const Endpoint *endpoint, WebAddress *page);

/* Besides the one for each frame: within a gesture, where alone a browser allows some things, and
 * in a hidden tab, which gets no frames. */
void browser_turn(void);

/* The text in the page's own field has changed. */
void browser_redraw(void);

/* A paste, or the path of a file that was dropped or picked. */
void browser_drop(bool is_file, const char *text);

void browser_fire_timers(void);

typedef struct Socket Socket;

void browser_socket_opened(Socket *socket);
void browser_socket_received(Socket *socket, const uint8_t *message, size_t size);
void browser_socket_closed(Socket *socket);
