#include "server/dedicated/spool.h"

#include <string.h>
#include <uv.h>

#include "common/os/system.h"
#include "common/os/thread.h"

#define FINISHING_TIME (400 * MILLISECOND)

enum {
    SPOOL_SIZE = 256 * 1024,
    STANDARD_ERROR = 2,
    RETRY_MS = 50,
};

/* It is the process's, as standard error is, and its thread may outlast everything else. */
static struct {
    bool has_thread;
    uv_mutex_t lock;
    uv_cond_t changed;
    size_t written, length; /* the thread reads between these without the lock */
    char text[SPOOL_SIZE];
} spool;

/* Not through stdio, whose lock the exit would wait for. */
static void write_all(const char *text, size_t size)
{
    while (size > 0) {
        uv_fs_t request;
        uv_buf_t rest = uv_buf_init((char *)text, (unsigned)size);
        int written = uv_fs_write(NULL, &request, STANDARD_ERROR, &rest, 1, -1, NULL);
        uv_fs_req_cleanup(&request);
        if (written == UV_EAGAIN) {
            uv_sleep(RETRY_MS);
        } else if (written <= 0) {
            return;
        } else {
            text += written;
            size -= (size_t)written;
        }
    }
}

/* A line at a time, so that none is cut short by the exit or split by another writer. */
static void keep_writing(void *context)
{
    (void)context;
    uv_mutex_lock(&spool.lock);
    for (;;) {
        while (spool.length == 0)
            uv_cond_wait(&spool.changed, &spool.lock);
        const char *line = spool.text + spool.written;
        uv_mutex_unlock(&spool.lock);
        size_t length = strlen(line);
        write_all(line, length);
        uv_mutex_lock(&spool.lock);
        spool.written += length + 1;
        if (spool.written >= spool.length - spool.written) {
            spool.length -= spool.written;
            memmove(spool.text, spool.text + spool.written, spool.length);
            spool.written = 0;
            uv_cond_broadcast(&spool.changed);
        }
    }
}

void spool_start(void)
{
    spool.has_thread = uv_mutex_init(&spool.lock) == 0 && uv_cond_init(&spool.changed) == 0 &&
                       thread_start_detached(keep_writing, NULL);
}

bool spool_add(const char *line)
{
    size_t size = strlen(line) + 1;
    if (!spool.has_thread) {
        write_all(line, size - 1);
        return true;
    }
    uv_mutex_lock(&spool.lock);
    bool fits = size <= SPOOL_SIZE - spool.length;
    if (fits) {
        memcpy(spool.text + spool.length, line, size);
        spool.length += size;
        uv_cond_broadcast(&spool.changed);
    }
    uv_mutex_unlock(&spool.lock);
    return fits;
}

void spool_finish(void)
{
    if (!spool.has_thread)
        return;
    uv_mutex_lock(&spool.lock);
    for (Micros until = system_now() + FINISHING_TIME; spool.length > 0 && system_now() < until;)
        uv_cond_timedwait(&spool.changed, &spool.lock, 1000 * FINISHING_TIME / 8);
    uv_mutex_unlock(&spool.lock);
}
