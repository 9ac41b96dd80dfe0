#include "client/hosting/typed_replies.h"

#include <signal.h>
#include <string.h>
#include <uv.h>

#include "common/os/system.h"
#include "common/os/thread.h"

/* A terminal hands over a paste line by line. */
#define PASTE_TIME (150 * MILLISECOND)

enum {
    STANDARD_INPUT = 0,
    RETRY_MS = 500,
};

static struct {
    uv_once_t once;
    uv_mutex_t lock;
    char text[TYPED_SIZE];
    Micros read_at;
    bool has_ended;
} input = {.once = UV_ONCE_INIT};

static size_t space_left(void)
{
    uv_mutex_lock(&input.lock);
    size_t space = sizeof input.text - 1 - strlen(input.text);
    uv_mutex_unlock(&input.lock);
    return space;
}

static void read_input(void *context)
{
    (void)context;
    for (bool has_ended = false; !has_ended;) {
        char piece[TYPED_SIZE] = "";
        uv_buf_t buffer = uv_buf_init(piece, (unsigned)space_left());
        uv_fs_t request;
        int size = UV_EAGAIN;
        if (buffer.len > 0) {
            size = uv_fs_read(NULL, &request, STANDARD_INPUT, &buffer, 1, -1, NULL);
            uv_fs_req_cleanup(&request);
        }
        /* A game in a terminal's background may yet be brought to the front. */
        if (size == UV_EAGAIN || size == UV_EIO) {
            uv_sleep(RETRY_MS);
            continue;
        }
        uv_mutex_lock(&input.lock);
        memcpy(input.text + strlen(input.text), piece, strlen(piece) + 1);
        input.read_at = system_now();
        input.has_ended = has_ended = size <= 0;
        uv_mutex_unlock(&input.lock);
    }
}

static void start_reading(void)
{
#ifdef SIGTTIN
    /* Or reading would stop a game in the background. */
    signal(SIGTTIN, SIG_IGN);
#endif
    uv_mutex_init(&input.lock);
    thread_start_detached(read_input, NULL);
}

static size_t first_paste_size(const char *text, bool is_all)
{
    size_t size = 0;
    for (const char *end; (end = strchr(text + size, '\n'));) {
        const char *scheme = strstr(text + size, "darkroom");
        if (size > 0 && scheme && scheme < end)
            return size;
        size = (size_t)(end - text) + 1;
    }
    return is_all ? strlen(text) : size;
}

bool typed_replies_take(char text[TYPED_SIZE])
{
    uv_once(&input.once, start_reading);
    uv_mutex_lock(&input.lock);
    size_t length = strlen(input.text);
    bool is_all = input.has_ended || length == TYPED_SIZE - 1;
    size_t size =
        system_now() - input.read_at < PASTE_TIME ? 0 : first_paste_size(input.text, is_all);
    memcpy(text, input.text, size);
    text[size] = '\0';
    memmove(input.text, input.text + size, length - size + 1);
    uv_mutex_unlock(&input.lock);
    return size > 0;
}
