#include "tests/unit/scene/viewer.h"

#include <stdlib.h>

int viewer_set_up(void **state)
{
    Viewer *viewer = calloc(1, sizeof *viewer);
    assert_non_null(viewer);
    viewer->picture = picture_create();
    assert_non_null(viewer->picture);
    *state = viewer;
    return 0;
}

int viewer_tear_down(void **state)
{
    Viewer *viewer = *state;
    picture_destroy(viewer->picture);
    free(viewer);
    return 0;
}

void viewer_open(Viewer *viewer, const Level *level, int cell)
{
    viewer->width = level->width * cell;
    viewer->height = SDL_max(level->height, FEWEST_ROWS) * cell;
    world_start(level, &viewer->world);
    picture_set_level(viewer->picture, level, false);
    viewer_paint(viewer, 0);
}

void viewer_paint(Viewer *viewer, float seconds)
{
    SceneFrame frame = {&viewer->world, &viewer->world, .seconds = seconds};
    assert_true(picture_paint(viewer->picture, &frame, viewer->width, viewer->height));
}

Events viewer_play(Viewer *viewer, Keys lumen, Keys umbra, int ticks)
{
    Events all = 0;
    for (int i = 0; i < ticks; i++) {
        Events events = world_step(&viewer->picture->level, &viewer->world, (Keys[]){lumen, umbra});
        viewer->picture->stage.events = events;
        all |= events;
        viewer_paint(viewer, 1.0f / TICKS_PER_SECOND);
    }
    return all;
}

SDL_Color viewer_pixel(const Viewer *viewer, Vec at)
{
    const Canvas *canvas = viewer->picture->rig.canvas;
    SDL_FPoint point = view_to_canvas(&canvas->view, at);
    uint32_t pixel = canvas->pixels[(int)point.y * canvas->view.width + (int)point.x];
    return (SDL_Color){(Uint8)(pixel >> 16), (Uint8)(pixel >> 8), (Uint8)pixel, 255};
}

int viewer_painted_cells(const Viewer *viewer)
{
    const CellSet *painted = &viewer->picture->rig.canvas->painted;
    int count = 0;
    for (int i = 0; i < painted->columns * painted->rows; i++)
        count += painted->marks[i];
    return count;
}

const Stamp *viewer_find(const Viewer *viewer, ArtId art)
{
    const Layers *layers = &viewer->picture->stage.layers;
    const Stamps *const both[] = {&layers->hidden, &layers->seen};
    for (int layer = 0; layer < 2; layer++)
        for (int i = 0; i < both[layer]->count; i++)
            if (both[layer]->list[i].art == art)
                return &both[layer]->list[i];
    return NULL;
}
