#include "tools/bot/swarm.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/random.h"
#include "common/net/system.h"
#include "common/os/process.h"

#define GATHERING_TIME (10 * SECOND) /* for one pair; a slower one counts as unanswered */
#define TURN_TIME (4 * MILLISECOND)

enum {
    /* The pairs take turns, so that each is served once a tick and they do not all send at once. */
    TURNS = 4,
    MAX_GATHERING = 32, /* well within a server's spare connections */
    SPARE_FILES = 4 * MAX_GATHERING,
};

typedef struct {
    bool is_open;
    PairStatus status;
    Micros opened_at, mishap_at;
    Pair pair;
} Place;

struct Swarm {
    SwarmOptions options;
    PairPlan plan;
    Place *places;
    int opened;    /* how many of the places have been used */
    int gathering; /* and how many hold a pair that is still on its way in */
    int playing;
    int64_t turn;
    atomic_bool is_interrupted;
    bool is_leaving;
    Timer *timer;
    Random random;
    SwarmReport report;
};

int swarm_claim_sockets(int wanted)
{
    int granted = process_set_file_limit(wanted * SEAT_COUNT + SPARE_FILES);
    return granted > SPARE_FILES ? (granted - SPARE_FILES) / SEAT_COUNT : 0;
}

static void count_place(Swarm *swarm, const Place *place, int change)
{
    swarm->gathering += place->status == PAIR_GATHERING ? change : 0;
    swarm->playing += place->status == PAIR_PLAYING ? change : 0;
}

static void plan_mishap(Swarm *swarm, Place *place, Micros now)
{
    place->mishap_at = now + swarm->options.churn * random_between(&swarm->random, 50, 150) / 100;
}

static void open_place(Swarm *swarm, Place *place, Micros now)
{
    *place = (Place){.is_open = true, .status = PAIR_GATHERING, .opened_at = now};
    pair_open(&place->pair, &swarm->plan,
              random_between(&swarm->random, 0, swarm->plan.level_count - 1));
    plan_mishap(swarm, place, now);
    count_place(swarm, place, 1);
}

static void close_place(Swarm *swarm, Place *place, bool with_goodbye)
{
    count_place(swarm, place, -1);
    pair_close(&place->pair, with_goodbye);
    place->is_open = false;
}

static void churn(Swarm *swarm, Place *place, Micros now)
{
    enum {
        CUT_HOST,
        CUT_GUEST,
        LEAVE,
        VANISH
    };
    int mishap = random_between(&swarm->random, CUT_HOST, VANISH);
    if (mishap == CUT_HOST || mishap == CUT_GUEST) {
        pair_cut_line(&place->pair, mishap == CUT_HOST ? SEAT_HOST : SEAT_GUEST);
        plan_mishap(swarm, place, now);
    } else {
        close_place(swarm, place, mishap == LEAVE);
        open_place(swarm, place, now);
    }
}

static void serve_place(Swarm *swarm, Place *place, Micros now)
{
    Ending ending = {.kind = ENDING_NO_ANSWER};
    count_place(swarm, place, -1);
    place->status = pair_play(&place->pair, &swarm->report.tally, &ending);
    count_place(swarm, place, 1);

    if (place->status == PAIR_FAILED ||
        (place->status == PAIR_GATHERING && now - place->opened_at > GATHERING_TIME)) {
        if (swarm->report.failures++ == 0)
            swarm->report.first_failure = ending;
        close_place(swarm, place, true);
    } else if (place->status == PAIR_PLAYING && swarm->options.churn > 0 &&
               now >= place->mishap_at) {
        churn(swarm, place, now);
    }
}

static bool has_more_to_open(const Swarm *swarm)
{
    return swarm->opened < swarm->options.rooms && swarm->report.failures == 0;
}

static void on_turn(void *context)
{
    Swarm *swarm = context;
    /* Turns that were missed are made up for, or a busy loop would slow every game down. */
    int64_t due = system_now() / TURN_TIME;
    timer_set(swarm->timer, (due + 1) * TURN_TIME);
    if (due - swarm->turn > TURNS)
        swarm->turn = due - TURNS;
    for (; swarm->turn < due; swarm->turn++)
        for (int i = (int)(swarm->turn % TURNS); i < swarm->opened; i += TURNS)
            if (swarm->places[i].is_open)
                serve_place(swarm, &swarm->places[i], system_now());

    /* All at once, the goodbyes would overflow the server's socket as surely as the hellos. */
    for (int i = 0; swarm->is_leaving && swarm->opened > 0 && i < MAX_GATHERING; i++)
        if (swarm->places[--swarm->opened].is_open)
            close_place(swarm, &swarm->places[swarm->opened], true);
    while (!swarm->is_leaving && has_more_to_open(swarm) && swarm->gathering < MAX_GATHERING)
        open_place(swarm, &swarm->places[swarm->opened++], system_now());
}

static bool load_levels(PairPlan *plan)
{
    int count = catalog_count(CHAPTER_LIGHT_AND_SHADOW);
    if (!(plan->levels = calloc((size_t)count, sizeof *plan->levels)))
        return false;
    for (int i = 0; i < count; i++) {
        RoutedLevel *next = &plan->levels[plan->level_count];
        Diagnostics report;
        plan->level_count +=
            catalog_at(CHAPTER_LIGHT_AND_SHADOW, i, &next->entry) && next->entry.route &&
            route_parse(&next->route, next->entry.route->bytes, next->entry.route->size, &report);
    }
    return plan->level_count > 0;
}

static void free_swarm(Swarm *swarm)
{
    timer_close(swarm->timer);
    network_destroy(swarm->plan.network);
    for (int i = 0; i < swarm->plan.level_count; i++)
        route_free(&swarm->plan.levels[i].route);
    free(swarm->plan.levels);
    free(swarm->places);
    free(swarm);
}

Swarm *swarm_create(const SwarmOptions *options)
{
    Swarm *swarm = calloc(1, sizeof *swarm);
    if (!swarm)
        return NULL;
    swarm->options = *options;
    swarm->plan = (PairPlan){.server = options->server,
                             .password = options->password,
                             .websocket_only = options->websocket_only};
    swarm->places = calloc((size_t)options->rooms, sizeof *swarm->places);
    if (!swarm->places || !load_levels(&swarm->plan) ||
        system_network_open(&swarm->plan.network, RUN_BY_CALLER) != NET_OK ||
        !(swarm->timer = timer_open(swarm->plan.network, on_turn, swarm))) {
        free_swarm(swarm);
        return NULL;
    }
    timer_set(swarm->timer, system_now());
    return swarm;
}

int swarm_fill(Swarm *swarm)
{
    while (!swarm->is_interrupted && (has_more_to_open(swarm) || swarm->gathering > 0))
        system_network_turn(swarm->plan.network, true);
    return swarm->playing;
}

void swarm_play(Swarm *swarm, Micros duration, SwarmReport *report)
{
    swarm->report.tally = (Tally){0};
    Micros start = system_now();
    while (!swarm->is_interrupted && swarm->playing + swarm->gathering > 0 &&
           system_now() - start < duration)
        system_network_turn(swarm->plan.network, true);
    *report = swarm->report;
    report->duration = system_now() - start;
    report->rooms = swarm->playing + swarm->gathering;
}

void swarm_interrupt(Swarm *swarm)
{
    swarm->is_interrupted = true;
}

void swarm_destroy(Swarm *swarm)
{
    swarm->is_leaving = true;
    while (swarm->opened > 0)
        system_network_turn(swarm->plan.network, true);
    free_swarm(swarm);
}

double swarm_speed(const SwarmReport *report)
{
    double possible = (double)report->duration / SECOND * TICKS_PER_SECOND * report->rooms;
    return possible > 0 ? (double)report->tally.ticks_confirmed / possible : 0;
}
