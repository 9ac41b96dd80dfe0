#include "client/online/server_choice.h"

#include <string.h>

#define STRAGGLER_TIME (500 * MILLISECOND) /* how long one silent address holds up the others */
#define AS_NEAR (30 * MILLISECOND)

static bool is_wanted(const ProbeAnswer *answer, const Fingerprint *key)
{
    return !key || fingerprint_equal(&answer->info.key, key);
}

static bool is_usable(const ProbeAnswer *answer, const Fingerprint *key)
{
    return is_wanted(answer, key) && server_info_is_compatible(&answer->info);
}

static bool is_better(const ProbeAnswer *a, const ProbeAnswer *b, Micros nearest)
{
    if (server_info_has_space(&a->info) != server_info_has_space(&b->info))
        return server_info_has_space(&a->info);
    bool a_is_near = a->round_trip <= nearest + AS_NEAR,
         b_is_near = b->round_trip <= nearest + AS_NEAR;
    if (a_is_near != b_is_near)
        return a_is_near;
    return (int64_t)a->info.rooms * b->info.max_rooms < (int64_t)b->info.rooms * a->info.max_rooms;
}

static const ProbeAnswer *best_answer(const ProbeResults *results, const Fingerprint *key)
{
    const ProbeAnswer *end = results->answers + results->answer_count, *best = NULL;
    Micros nearest = PROBE_TIME;
    for (const ProbeAnswer *answer = results->answers; answer < end; answer++)
        if (is_usable(answer, key) && server_info_has_space(&answer->info) &&
            answer->round_trip < nearest)
            nearest = answer->round_trip;
    for (const ProbeAnswer *answer = results->answers; answer < end; answer++)
        if (is_usable(answer, key) && (!best || is_better(answer, best, nearest)))
            best = answer;
    return best;
}

static Ending why_none(const ProbeResults *results, const Fingerprint *key)
{
    for (int i = 0; i < results->answer_count; i++) {
        const ServerInfo *info = &results->answers[i].info;
        if (!is_wanted(&results->answers[i], key))
            continue;
        Ending ending = {.kind = info->protocol_newest < PROTOCOL_VERSION ? ENDING_SERVER_IS_OLDER
                                                                          : ENDING_SERVER_IS_NEWER};
        memcpy(ending.server_version, info->version, sizeof ending.server_version);
        return ending;
    }
    if (results->answer_count > 0)
        return (Ending){.kind = ENDING_WRONG_KEY};
    return (Ending){.kind = results->address_count > 0 ? ENDING_NO_ANSWER : ENDING_NAME_NOT_FOUND};
}

ServerChoice server_choose(const ProbeResults *results, const Fingerprint *key, Micros elapsed)
{
    bool heard_all =
        results->lookups_pending == 0 && results->answer_count == results->address_count;
    const ProbeAnswer *best = best_answer(results, key);
    if (best && (key || heard_all || elapsed >= best->round_trip + STRAGGLER_TIME))
        return (ServerChoice){.kind = CHOICE_MADE, .answer = best};
    if (!best && (heard_all || elapsed >= PROBE_TIME))
        return (ServerChoice){.kind = CHOICE_NONE, .ending = why_none(results, key)};
    return (ServerChoice){.kind = CHOICE_WAIT};
}
