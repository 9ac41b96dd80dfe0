#include "common/os/thread.h"

#include <uv.h>

bool thread_start_detached(void (*run)(void *context), void *context)
{
    uv_thread_t thread;
    if (uv_thread_create(&thread, run, context) != 0)
        return false;
#ifdef _WIN32
    CloseHandle(thread);
#else
    pthread_detach(thread);
#endif
    return true;
}
