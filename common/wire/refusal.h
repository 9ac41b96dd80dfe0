/* Why a server turns a client away or lets it go. The numbers are the wire's: add only at
 * the end. */
#pragma once

typedef enum {
    REFUSAL_OTHER, /* also stands for a reason from a later version */
    REFUSAL_NO_SUCH_ROOM,
    REFUSAL_ROOM_FULL,
    REFUSAL_SERVER_FULL,
    REFUSAL_WRONG_PASSWORD,
    REFUSAL_TOO_MANY_GUESSES,
    REFUSAL_ADDRESS_LIMIT,
    REFUSAL_DECLINED,
    REFUSAL_REMOVED,
    REFUSAL_HOST_LEFT,
    REFUSAL_SHUTTING_DOWN,
    REFUSAL_SEAT_LOST, /* it was held too long, or went to someone else */
    REFUSAL_BAD_MESSAGE,
    REFUSAL_TOO_FAST,
    REFUSAL_IDLE, /* a full server needed the room */
    REFUSAL_COUNT,
} Refusal;

/* For logs and metrics. */
static inline const char *refusal_name(Refusal refusal)
{
    static const char *const names[REFUSAL_COUNT] = {
        [REFUSAL_OTHER] = "other",
        [REFUSAL_NO_SUCH_ROOM] = "no_such_room",
        [REFUSAL_ROOM_FULL] = "room_full",
        [REFUSAL_SERVER_FULL] = "server_full",
        [REFUSAL_WRONG_PASSWORD] = "wrong_password",
        [REFUSAL_TOO_MANY_GUESSES] = "too_many_guesses",
        [REFUSAL_ADDRESS_LIMIT] = "address_limit",
        [REFUSAL_DECLINED] = "declined",
        [REFUSAL_REMOVED] = "removed",
        [REFUSAL_HOST_LEFT] = "host_left",
        [REFUSAL_SHUTTING_DOWN] = "shutting_down",
        [REFUSAL_SEAT_LOST] = "seat_lost",
        [REFUSAL_BAD_MESSAGE] = "bad_message",
        [REFUSAL_TOO_FAST] = "too_fast",
        [REFUSAL_IDLE] = "idle",
    };
    return names[refusal];
}
