#include "common/os/error.h"

#include <uv.h>

const int OS_NO_SUCH_FILE = UV_ENOENT, OS_NOT_A_FOLDER = UV_ENOTDIR, OS_IS_A_FOLDER = UV_EISDIR,
          OS_ALREADY_THERE = UV_EEXIST, OS_TOO_LARGE = UV_EFBIG, OS_NAME_TOO_LONG = UV_ENAMETOOLONG,
          OS_NO_MEMORY = UV_ENOMEM, OS_ADDRESS_IN_USE = UV_EADDRINUSE;

const char *os_error_text(int error)
{
    return uv_strerror(error);
}
