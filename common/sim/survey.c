#include "common/sim/survey.h"

#include "common/base/util.h"

enum {
    WALK_CELLS = 2, /* to either side */
    FALL_CELLS = 6,
    LIFE_TICKS = 256,
};

typedef struct {
    int first, last; /* none if the first is the greater */
} Columns;

/* Where the side of a beam is at height `y`, on its way from `from` to the light. */
static int32_t side_at(Point from, Point light, int32_t y)
{
    int64_t rise = light.y - from.y, risen = y - from.y;
    if (rise == 0 || risen * rise >= rise * rise)
        return light.x;
    return risen * rise <= 0 ? from.x : from.x + (int32_t)((light.x - from.x) * risen / rise);
}

/* The cells of a row that a line from the box to the light can touch, where `step` leads toward it.
 */
static Columns beam_in_row(Box box, Point light, int row, int step)
{
    int32_t far = step > 0 ? box.top : box.bottom, near = step > 0 ? box.bottom : box.top;
    int32_t entry = (row + (step < 0)) * CELL, exit = entry + step * CELL;
    /* A side that leans outward starts at the box's far corner, and is widest as it leaves the row.
     */
    int32_t left = light.x < box.left          ? side_at((Point){box.left, far}, light, exit)
                   : (entry - near) * step > 0 ? side_at((Point){box.left, near}, light, entry)
                                               : box.left;
    int32_t right = light.x > box.right         ? side_at((Point){box.right, far}, light, exit)
                    : (entry - near) * step > 0 ? side_at((Point){box.right, near}, light, entry)
                                                : box.right;
    return (Columns){cell_of(left - 2), cell_of(right + 2)};
}

/* Floods from the open cells of `box` toward the light, a row at a time and within the beam. A line
 * of sight is such a flood's path, so false is certain, while true is only likely. */
static bool flood_reaches(const Level *level, const World *world, Box box, Point light, int step)
{
    const Columns none = {LEVEL_MAX_WIDTH, -1};
    Columns wet = none;
    int last_row = cell_of(light.y);
    for (int row = cell_of(step > 0 ? box.top : box.bottom - 1);; row += step) {
        if (row * CELL >= box.top && row * CELL < box.bottom)
            wet = (Columns){min_i32(wet.first, cell_of(box.left)),
                            max_i32(wet.last, cell_of(box.right - 1))};
        Columns beam = beam_in_row(box, light, row, step);
        wet = (Columns){max_i32(wet.first, beam.first), min_i32(wet.last, beam.last)};
        while (wet.first <= wet.last && cell_is_solid(level, world, wet.first, row))
            wet.first++;
        if (wet.first > wet.last)
            return false;
        while (cell_is_solid(level, world, wet.last, row))
            wet.last--;
        while (wet.first > beam.first && !cell_is_solid(level, world, wet.first - 1, row))
            wet.first--;
        while (wet.last < beam.last && !cell_is_solid(level, world, wet.last + 1, row))
            wet.last++;
        if (row == last_row)
            return cell_of(light.x) >= wet.first && cell_of(light.x) <= wet.last;
    }
}

static bool may_reach(const Level *level, const World *world, Light light, Box box)
{
    Point nearest = {clamp_i32(light.centre.x, box.left, box.right),
                     clamp_i32(light.centre.y, box.top, box.bottom)};
    int64_t reach = light.radius + light.fade;
    if (distance_squared(nearest, light.centre) >= reach * reach)
        return false;
    /* Which row such a light is in depends on which way up the room is. */
    if (light.centre.y % CELL == 0)
        return true;
    int row = cell_of(light.centre.y);
    return (row * CELL >= box.top && flood_reaches(level, world, box, light.centre, 1)) ||
           (row * CELL < box.bottom && flood_reaches(level, world, box, light.centre, -1));
}

/* How many open cells, up to `most`, lie beyond this one. */
static int room_beyond(const Level *level, const World *world, Cell cell, Cell step, int most)
{
    int count = 0;
    while (count < most && !cell_is_solid(level, world, cell.x + (count + 1) * step.x,
                                          cell.y + (count + 1) * step.y))
        count++;
    return count;
}

/* Of the stretch that the lurker will walk or fall through next. */
static LightSurvey survey_around(const Level *level, const World *world, Cell cell, bool falling)
{
    int across = falling ? 0 : WALK_CELLS;
    int left = room_beyond(level, world, cell, (Cell){-1, 0}, across);
    int right = room_beyond(level, world, cell, (Cell){1, 0}, across);
    int drop = room_beyond(level, world, cell, (Cell){0, (int16_t)world_down(world)},
                           falling ? FALL_CELLS : 0);
    LightSurvey survey = {.x = (uint8_t)(cell.x - left),
                          .y = (uint8_t)(cell.y - (world->upside_down ? drop : 0)),
                          .width = (uint8_t)(left + 1 + right),
                          .height = (uint8_t)(1 + drop)};
    Box box = box_at((Point){survey.x * CELL, survey.y * CELL}, survey.width * CELL,
                     survey.height * CELL);
    for (LightSet rest = lights_burning(level, world); rest; rest &= rest - 1) {
        int number = lowest_bit(rest);
        bool falls = number < LEVEL_MAX_BLOCKS && world->bodies[number].speed_y != 0;
        if (!falls && !may_reach(level, world, light_numbered(world, number), box))
            survey.hidden |= (LightSet)1 << number;
    }
    return survey;
}

LightSet survey_hidden(const Level *level, World *world, int body, Point at)
{
    Body *lurker = &world->bodies[body];
    LightSurvey *survey = &lurker->survey;
    Cell cell = {(int16_t)cell_of(at.x), (int16_t)cell_of(at.y - world->upside_down)};
    if ((unsigned)(cell.x - survey->x) >= survey->width ||
        (unsigned)(cell.y - survey->y) >= survey->height)
        *survey = survey_around(level, world, cell, lurker->speed_y != 0);
    return survey->hidden;
}

void surveys_forget_lights(const Level *level, World *world, LightSet lights)
{
    for (int i = level->block_count; lights && i < level->body_count; i++)
        world->bodies[i].survey.hidden &= ~lights;
}

void surveys_forget_all(const Level *level, World *world)
{
    for (int i = level->block_count; i < level->body_count; i++)
        world->bodies[i].survey = (LightSurvey){0};
}

void surveys_age(const Level *level, World *world, LightSet moved)
{
    surveys_forget_lights(level, world, moved);
    const uint32_t apart = LIFE_TICKS / LEVEL_MAX_LURKERS;
    int due = level->block_count + (int)(world->tick % LIFE_TICKS / apart);
    if (world->tick % apart == 0 && due < level->body_count)
        world->bodies[due].survey = (LightSurvey){0};
}
