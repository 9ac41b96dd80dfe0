#include "client/app/pictures.h"

#include "client/store/medals.h"

enum {
    PICTURES_A_FRAME = 3,
};

static void forget(Still *still)
{
    if (still->texture)
        SDL_DestroyTexture(still->texture);
    *still = (Still){0};
}

void pictures_forget(Pictures *pictures)
{
    for (int i = 0; i < PICTURES_MAX; i++)
        forget(&pictures->stills[i]);
}

SDL_Texture *pictures_get(Pictures *pictures, Scene *scene, const Level *level, SDL_Rect box,
                          bool *is_final)
{
    uint64_t fingerprint = level_fingerprint(level);
    Still *oldest = pictures->stills;
    SDL_Texture *stand_in = NULL;
    *is_final = true;
    for (Still *still = pictures->stills; still < pictures->stills + PICTURES_MAX; still++) {
        if (still->last_use < oldest->last_use)
            oldest = still;
        if (still->fingerprint != fingerprint)
            continue;
        /* A box that scrolls is rounded now one way and now the other. */
        if (abs_i32(still->width - box.w) <= 1 && abs_i32(still->height - box.h) <= 1) {
            still->last_use = ++pictures->uses;
            return still->texture;
        }
        stand_in = still->texture;
    }
    *is_final = pictures->made++ < PICTURES_A_FRAME;
    if (!*is_final)
        return stand_in;
    forget(oldest);
    *oldest = (Still){scene_thumbnail(scene, level, box.w, box.h), fingerprint, ++pictures->uses,
                      box.w, box.h};
    return oldest->texture;
}
