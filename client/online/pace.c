#include "client/online/pace.h"

#define LONGEST_STEP (100 * MILLISECOND) /* a stuck frame plays no more than this when it ends */
#define YIELD_LEAD (200 * MILLISECOND)
#define CLOCK_JUMP (150 * MILLISECOND) /* more than jitter: the room's clock was set */
#define STEERING_TIME (2 * SECOND)
#define MOST_STEERED (STEERING_TIME * 4 / 100)

enum {
    SMOOTHING = 8,
};

static Micros clamp_time(Micros value, Micros low, Micros high)
{
    return value < low ? low : value > high ? high : value;
}

void pace_start(Pace *pace, uint32_t tick, Micros room_epoch, Micros starts_at)
{
    pace->played = duration_of(tick);
    pace->room_epoch = room_epoch;
    pace->starts_at = pace->advanced_at = starts_at;
    pace->yielding = pace_lead(pace, starts_at) > duration_of(1);
}

void pace_steer(Pace *pace, Micros room_epoch)
{
    Micros change = room_epoch - pace->room_epoch;
    pace->room_epoch += change > CLOCK_JUMP || change < -CLOCK_JUMP ? change : change / SMOOTHING;
}

bool pace_advance(Pace *pace, uint32_t tick, bool may_play, Micros now)
{
    if (now < pace->starts_at)
        return false;
    Micros step = clamp_time(now - pace->advanced_at, 0, LONGEST_STEP);
    Micros lead = pace_lead(pace, now) + step;
    Micros due_at = duration_of((int64_t)tick + 1);
    pace->advanced_at = now;
    pace->yielding = lead > (pace->yielding ? 0 : YIELD_LEAD);

    pace->ran += step;
    if (pace->yielding || (!may_play && pace->played >= due_at))
        pace->waited += step;
    if (!pace->yielding)
        pace->played += step - step * clamp_time(lead, -MOST_STEERED, MOST_STEERED) / STEERING_TIME;
    if (!may_play && pace->played > due_at)
        pace->played = due_at;
    return may_play && pace->played >= due_at;
}
