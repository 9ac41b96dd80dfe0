#include "server/web/site.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/base/util.h"
#include "common/os/file.h"
#include "common/os/folder.h"

#define FRONT_PAGE "index.html"

enum {
    MAX_FILES = 48,
    NAME_SIZE = 64,
    TAG_TEXT_SIZE = 48,
};

typedef struct {
    uv_file file; /* negative if there is none */
    size_t size;
    char tag[TAG_TEXT_SIZE];
} Copy;

typedef struct {
    char name[NAME_SIZE];
    const char *type;
    Copy plain, gzip;
} SiteFile;

struct Site {
    char folder[PATH_SIZE];
    int count;
    SiteFile files[MAX_FILES];
};

/* The page may be pointed at any server, but runs only its own code. */
static const char policy[] =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src * ws: wss:; "
    "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

/* NULL for a kind of file that is no part of a page. */
static const char *type_of(const char *name)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".json", "application/json"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".ttf", "font/ttf"},
    };
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && name[0] != '.' && i < COUNT_OF(types); i++)
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    return NULL;
}

static Copy open_copy(const Site *site, const char *name)
{
    Copy copy = {.file = -1};
    char path[PATH_SIZE];
    FileStatus status;
    if (folder_join(path, site->folder, name) != 0 || file_status(path, &status) != 0 ||
        status.type != FILE_ORDINARY)
        return copy;
    uv_fs_t request;
    copy.file = uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY, 0, NULL);
    uv_fs_req_cleanup(&request);
    copy.size = (size_t)status.size;
    snprintf(copy.tag, sizeof copy.tag, "\"%" PRIx64 "-%" PRIx64 "\"", (uint64_t)status.changed,
             status.size);
    return copy;
}

static void close_copy(const Copy *copy)
{
    if (copy->file < 0)
        return;
    uv_fs_t request;
    uv_fs_close(NULL, &request, copy->file, NULL);
    uv_fs_req_cleanup(&request);
}

static void add_file(const char *name, void *context)
{
    Site *site = context;
    if (site->count == MAX_FILES || strlen(name) >= NAME_SIZE || !type_of(name))
        return;
    SiteFile *file = &site->files[site->count];
    *file = (SiteFile){.type = type_of(name), .plain = open_copy(site, name)};
    if (file->plain.file < 0)
        return;
    char packed_name[NAME_SIZE + sizeof ".gz"];
    snprintf(file->name, sizeof file->name, "%s", name);
    snprintf(packed_name, sizeof packed_name, "%s.gz", name);
    file->gzip = open_copy(site, packed_name);
    site->count++;
}

static bool has_front_page(const char *folder)
{
    char path[PATH_SIZE];
    FileStatus status;
    return folder_join(path, folder, FRONT_PAGE) == 0 && file_status(path, &status) == 0;
}

static bool find_folder(char folder[PATH_SIZE])
{
    const char *chosen = getenv("DARKROOM_WEB_ROOT");
    if (chosen && chosen[0])
        return snprintf(folder, PATH_SIZE, "%s", chosen) < PATH_SIZE && has_front_page(folder);

    char program[PATH_SIZE];
    size_t length = sizeof program;
    if (uv_exepath(program, &length) != 0)
        return false;
    while (length > 0 && program[length] != '/' && program[length] != '\\')
        length--;
    program[length] = '\0';
    static const char *const places[] = {"../web/site", "../../web/site",
                                         "../share/darkroom-server/web", "../share/darkroom/web",
                                         "web"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (folder_join(folder, program, places[i]) == 0 && has_front_page(folder))
            return true;
    return false;
}

Site *site_open(void)
{
    Site *site = calloc(1, sizeof *site);
    if (site && find_folder(site->folder) && folder_list(site->folder, add_file, site) == 0)
        return site;
    site_close(site);
    return NULL;
}

void site_close(Site *site)
{
    for (int i = 0; site && i < site->count; i++) {
        close_copy(&site->files[i].plain);
        close_copy(&site->files[i].gzip);
    }
    free(site);
}

static PageAnswer find_page(void *context, const PageRequest *request)
{
    const Site *site = context;
    if (!site)
        return (PageAnswer){.status = PAGE_NOT_FOUND,
                            .text =
                                "This Darkroom server was built without the browser's page.\n"
                                "Paste the link into the installed game, or ask whoever runs the "
                                "server to build the page with ./run web and restart it.\n"};
    const char *name = request->path + (request->path[0] == '/');
    for (const SiteFile *file = site->files; file < site->files + site->count; file++) {
        if (strcmp(file->name, name[0] ? name : FRONT_PAGE) != 0)
            continue;
        bool is_gzip = request->takes_gzip && file->gzip.file >= 0;
        const Copy *copy = is_gzip ? &file->gzip : &file->plain;
        return (PageAnswer){.status =
                                strstr(request->known_tags, copy->tag) ? PAGE_UNCHANGED : PAGE_OK,
                            .type = file->type,
                            .tag = copy->tag,
                            .policy = policy,
                            .is_gzip = is_gzip,
                            .file = copy->file,
                            .size = copy->size};
    }
    return (PageAnswer){.status = PAGE_NOT_FOUND, .text = "Not Found\n"};
}

Pages site_pages(Site *site)
{
    return (Pages){find_page, site};
}
