/* What two seated clients might say, once decrypted, into a real room. */
#include <stdlib.h>

#include "common/flip/corridor.h"
#include "server/room/room.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/wire/script.h"

static void reconnect(Room *room, Player *player, Micros now)
{
    room_lose(room, player, now);
    room_seat(room, player->seat, player, now);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static FlipCourse course;
    static Decoder *decoder;
    if (!decoder && (!flip_course_load(&course) || !(decoder = decoder_create())))
        abort();

    Micros now = SECOND;
    Shelf shelf = {0};
    Room *room = room_create(&shelf, &course, &(Whereabouts){0});
    Player players[SEAT_COUNT] = {0};
    for (SeatId seat = 0; seat < SEAT_COUNT; seat++) {
        link_open(&players[seat].link, &(LinkKeys){0}, (Outlet){.send = send_nowhere});
        room_seat(room, seat, &players[seat], now);
    }

    Bytes script = {data, size};
    for (Step step; !room->closed && script_next(&script, &step);) {
        room_update(room, now += step.pause);
        if (players[step.seat].state != PLAYER_SEATED)
            continue;
        ClientPulse pulse;
        Request request = {0};
        if (step.channel == CHANNEL_PULSE && client_pulse_read(decoder, step.message, &pulse))
            room_pulse(room, step.seat, &pulse, now);
        else if (codec_read(decoder, request_fields, step.message, &request))
            room_request(room, step.seat, &request, now);
        else
            reconnect(room, &players[step.seat], now);
    }
    room_destroy(room);
    shelf_clear(&shelf);
    return 0;
}
