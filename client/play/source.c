#include "client/play/source.h"

/* A longer stall is not caught up with, since nobody could have played through it. */
#define LONGEST_STEP (150 * MILLISECOND)

Events source_play(WorldSource *source, Intent intent, Micros elapsed, KeyReader *read,
                   void *context)
{
    const SourceType *type = source->type;
    type->pass_time(source, intent, elapsed < LONGEST_STEP ? elapsed : LONGEST_STEP);
    while (type->tick_is_due(source)) {
        Keys keys[SPIRIT_COUNT] = {0};
        for (SpiritId spirit = 0; read && spirit < SPIRIT_COUNT; spirit++)
            keys[spirit] = read(context, spirit);
        type->play_tick(source, keys);
    }
    return type->show(source);
}

bool source_ask(WorldSource *source, Request request)
{
    request.number = source->view.attempt.number;
    return source->type->ask(source, request);
}
