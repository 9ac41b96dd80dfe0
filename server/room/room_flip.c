/* Gravity Flip in a room. */
#include <string.h>

#include "server/room/room.h"

void room_play_flip(Room *room, FlipAction action)
{
    FlipNotice *flip = &room->flip;
    FlipResult result;
    flip->state = flip_reduce(&flip->course, flip->state, action, &result);
    if (result == FLIP_IGNORED)
        return;
    flip->revision++;
    flip->action = (int)action;
    flip->result = (int)result;
    room_notify_both(room, &(Notice){.type = NOTICE_FLIP, .flip = *flip});
}

void room_flip_request(Room *room, SeatId seat, const Request *request)
{
    if (request->number != room->flip.revision)
        return;
    FlipAction own_move = spirit_flip_action(seat_spirit(&room->state, seat));
    if (request->type == REQUEST_RESTART)
        room_play_flip(room, FLIP_RESTART);
    else if (request->type == REQUEST_FLIP &&
             flip_read_action(request->action, strlen(request->action)) == own_move)
        room_play_flip(room, own_move);
}
