#include "common/os/folder.h"

#include <uv.h>

int folder_make(const char *folder)
{
    uv_fs_t request;
    int error = uv_fs_mkdir(NULL, &request, folder, 0700, NULL);
    uv_fs_req_cleanup(&request);
    return error;
}

/* An empty variable counts as a missing one. */
static int read_variable(const char *name, char *value)
{
    size_t size = PATH_SIZE;
    int error = uv_os_getenv(name, value, &size);
    if (error == UV_ENOBUFS)
        return UV_ENAMETOOLONG;
    return error || size > 0 ? error : UV_ENOENT;
}

int folder_locate(char *folder)
{
    int error = read_variable("DARKROOM_HOME", folder);
    if (error != UV_ENOENT)
        return error;

    char base[PATH_SIZE];
#if defined(_WIN32)
    if (read_variable("APPDATA", base) == 0)
        return folder_join(folder, base, "Darkroom");
    const char *below_home = "AppData/Roaming/Darkroom";
#elif defined(__APPLE__)
    const char *below_home = "Library/Application Support/Darkroom";
#else
    if (read_variable("XDG_DATA_HOME", base) == 0 && base[0] == '/')
        return folder_join(folder, base, "darkroom");
    const char *below_home = ".local/share/darkroom";
#endif
    size_t size = sizeof base;
    error = uv_os_homedir(base, &size);
    return error ? error : folder_join(folder, base, below_home);
}

int folder_list(const char *folder, void (*visit)(const char *name, void *context), void *context)
{
    uv_fs_t request;
    int count = uv_fs_scandir(NULL, &request, folder, 0, NULL);
    for (uv_dirent_t entry; count > 0 && uv_fs_scandir_next(&request, &entry) == 0;)
        visit(entry.name, context);
    uv_fs_req_cleanup(&request);
    return count < 0 ? count : 0;
}
