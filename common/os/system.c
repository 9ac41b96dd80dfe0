#include "common/os/system.h"

#include <stdio.h>
#include <sys/stat.h>
#include <uv.h>

Micros system_now(void)
{
    return (Micros)(uv_hrtime() / 1000);
}

bool system_errors_are_read(void)
{
    uv_fs_t request;
    bool is_known = uv_fs_fstat(NULL, &request, fileno(stderr), NULL) == 0;
    uv_stat_t status = request.statbuf;
    uv_fs_req_cleanup(&request);
    uint64_t type = is_known ? status.st_mode & S_IFMT : 0;
    return uv_guess_handle(fileno(stderr)) == UV_TTY || type == S_IFIFO ||
           (type == S_IFREG && status.st_size == 0);
}
