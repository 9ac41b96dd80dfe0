#include "client/online/partner.h"

#include "common/base/util.h"
#include "common/sim/collision.h"
#include "common/sim/light.h"

enum {
    LONGEST_LAG = 24 * SUBTICKS,
    SPARE_LAG = 2 * SUBTICKS, /* for jitter */
    SMOOTHING = 8,
    FORESIGHT_TICKS = 12,
    RIDING_GAP = 4 * PIXEL,
    /* Her paces, in subticks a tick. */
    DAWDLE = SUBTICKS * 5 / 8,
    STRIDE = SUBTICKS * 9 / 8,
    SPRINT = SUBTICKS * 2,
};

static int32_t time_of(const World *world)
{
    return (int32_t)world->tick * SUBTICKS;
}

static const Moment *moment_at(const Partner *partner, int32_t time)
{
    return &partner->moments[time / SUBTICKS % PARTNER_MOMENTS];
}

static int32_t next_whole(int32_t time)
{
    return time - time % SUBTICKS + SUBTICKS;
}

void partner_start(Partner *partner, const World *world, const EventTally *events)
{
    partner->first = partner->shown = partner->shown_before = time_of(world);
    partner_note(partner, world, world, events);
}

static bool is_at_a_device(const Level *level, const Spirit *spirit)
{
    Box body = spirit_box(spirit);
    for (int y = cell_of(body.top); y <= cell_of(body.bottom - 1); y++)
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            if (glyph_plate_group(level_glyph(level, x, y)) >= 0 ||
                level_tile(level, x, y) >= TILE_FIRST_GATE)
                return true;
    return false;
}

static bool rides(const Level *level, const World *before, const World *after, const Spirit *spirit)
{
    Box reach = box_grown(spirit_box(spirit), RIDING_GAP);
    for (int i = 0; i < level->block_count; i++)
        if (distance_squared(before->bodies[i].at, after->bodies[i].at) > 0 &&
            boxes_overlap(reach, block_box(&after->bodies[i])))
            return true;
    return false;
}

static Tie tie_of(const Partner *partner, const World *before, const World *after)
{
    const Spirit *was = &before->spirits[partner->id], *is = &after->spirits[partner->id];
    if (is->pushing || before->upside_down != after->upside_down ||
        (partner->id == LUMEN &&
         (before->carried_torch != NO_TORCH || after->carried_torch != NO_TORCH)))
        return TIE_FAST;
    const Level *level = partner->level;
    bool switches = before->open_gates != after->open_gates &&
                    (is_at_a_device(level, was) || is_at_a_device(level, is));
    bool uses = is->keys & ~was->keys & KEY_USE;
    return switches || uses || rides(level, before, after, is) ? TIE_TOUCH : TIE_NONE;
}

void partner_note(Partner *partner, const World *before, const World *after,
                  const EventTally *events)
{
    partner->moments[after->tick % PARTNER_MOMENTS] =
        (Moment){after->spirits[partner->id], tie_of(partner, before, after), *events};
}

void partner_hear(Partner *partner, int32_t ticks)
{
    int32_t age = clamp_i32(ticks, 0, LONGEST_LAG / SUBTICKS) * SUBTICKS;
    partner->news_age += (age - partner->news_age) / SMOOTHING;
}

Point partner_place(const Partner *partner, int32_t time)
{
    Point from = moment_at(partner, time)->spirit.at;
    Point to = moment_at(partner, time + SUBTICKS - 1)->spirit.at;
    int32_t part = time % SUBTICKS;
    return (Point){from.x + (to.x - from.x) * part / SUBTICKS,
                   from.y + (to.y - from.y) * part / SUBTICKS};
}

/* When she next touches something, as far as can be foreseen; or 0. */
static int32_t next_tie(const Partner *partner, const World *present, const Keys keys[])
{
    for (int32_t time = next_whole(partner->shown); time <= time_of(present); time += SUBTICKS)
        if (moment_at(partner, time)->tie != TIE_NONE)
            return time;
    World after = *present;
    for (int i = 0; i < FORESIGHT_TICKS && after.outcome == OUTCOME_PLAYING; i++) {
        World before = after;
        world_step(partner->level, &after, keys);
        if (tie_of(partner, &before, &after) != TIE_NONE)
            return time_of(&after);
    }
    return 0;
}

static bool stands_on_air(const Partner *partner, const World *present)
{
    const Spirit *spirit = &moment_at(partner, partner->shown)->spirit;
    return spirit->grounded && fall_allowed(partner->level, present, spirit_box(spirit), 1) > 0;
}

static int32_t pace_for(const Partner *partner, const World *present, int32_t now,
                        const Keys keys[])
{
    int32_t tie = next_tie(partner, present, keys);
    if ((tie != 0 && tie <= now) || stands_on_air(partner, present))
        return SPRINT;
    if (tie != 0)
        return min_i32((tie - partner->shown) * SUBTICKS / (tie - now + SUBTICKS) + 1, SPRINT);
    int32_t even = now - min_i32(partner->news_age + SPARE_LAG, LONGEST_LAG) - partner->shown;
    /* Half a tick either way is not worth a change of pace. */
    return abs_i32(even - SUBTICKS) <= SUBTICKS / 2 ? SUBTICKS : clamp_i32(even, DAWDLE, STRIDE);
}

/* Whether she would be drawn inside something, or unharmed in a lurker's jaws. */
static bool is_in_the_way(const Partner *partner, const World *present, int32_t time)
{
    const Level *level = partner->level;
    Box body = spirit_box(&moment_at(partner, time)->spirit);
    for (int y = cell_of(body.top); y <= cell_of(body.bottom - 1); y++)
        for (int x = cell_of(body.left); x <= cell_of(body.right - 1); x++)
            if (cell_is_solid(level, present, x, y))
                return true;
    for (int i = 0; i < level->body_count; i++)
        if (!present->bodies[i].frozen && boxes_overlap(body, body_box(level, present, i)))
            return true;
    return false;
}

static int32_t first_that_fits(const Partner *partner, const World *present)
{
    int32_t time = time_of(present);
    while (time > partner->shown && moment_at(partner, time)->tie != TIE_FAST)
        time -= SUBTICKS;
    time = max_i32(time, partner->shown);
    while (time < time_of(present) && (is_in_the_way(partner, present, time) ||
                                       is_in_the_way(partner, present, time + SUBTICKS - 1)))
        time = next_whole(time);
    return time;
}

void partner_advance(Partner *partner, const World *present, uint32_t tick,
                     const Keys keys[SPIRIT_COUNT])
{
    int32_t now = (int32_t)tick * SUBTICKS;
    partner->shown_before = partner->shown;
    partner->shown =
        max_i32(partner->shown + pace_for(partner, present, now, keys), now - LONGEST_LAG);
    partner->shown = min_i32(partner->shown, time_of(present));
    int32_t fitting = first_that_fits(partner, present);
    if (fitting <= partner->shown_before + SPRINT)
        partner->shown = fitting;
}

static void go_to(Partner *partner, int32_t time)
{
    partner->shown_before = max_i32(partner->shown_before + time - partner->shown, partner->first);
    partner->shown = time;
}

void partner_rejoin(Partner *partner, const World *present, Point drawn)
{
    int32_t best = min_i32(partner->shown, time_of(present));
    int32_t lag = min_i32(partner->news_age + 3 * SPARE_LAG, LONGEST_LAG);
    int32_t earliest = max_i32(time_of(present) - lag, partner->first);
    for (int32_t time = best; time >= earliest; time -= SUBTICKS / 4)
        if (distance_squared(partner_place(partner, time), drawn) <
            distance_squared(partner_place(partner, best), drawn))
            best = time;
    go_to(partner, best);
}

void partner_fit(Partner *partner, const World *present, bool to_the_end)
{
    go_to(partner, to_the_end ? time_of(present) : first_that_fits(partner, present));
}

const EventTally *partner_events(const Partner *partner)
{
    return &moment_at(partner, partner->shown)->events;
}

void partner_put(const Partner *partner, int32_t time, World *world)
{
    world->spirits[partner->id] = moment_at(partner, time)->spirit;
    world->spirits[partner->id].at = partner_place(partner, time);
}

void partner_feel_light(const Partner *partner, const World *present, World *shown)
{
    Spirit *spirit = &shown->spirits[partner->id];
    bool lit = is_lit(partner->level, present, box_centre(spirit_box(spirit)));
    if (lit == (partner->id == LUMEN))
        return;
    spirit->lit = lit;
    /* If the light has left her, or come to her, the harm has begun in the present. */
    if (moment_at(partner, partner->shown)->spirit.lit != lit)
        spirit->shield = (int16_t)min_i32(spirit->shield, present->spirits[partner->id].shield);
}
