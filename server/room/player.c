#include "server/room/player.h"

void player_notify(Player *player, const Notice *notice)
{
    link_send_message(&player->link, notice_fields, notice);
}

void player_pulse(Player *player, ServerPulse *pulse, Micros now)
{
    pulse->stamp = player->stamp;
    pulse->held_ms = (int)((now - player->stamp_at) / MILLISECOND);
    uint8_t buffer[PULSE_BUFFER_SIZE];
    link_send(&player->link, CHANNEL_PULSE, server_pulse_write(pulse, buffer));
}

void player_dismiss(Player *player, Refusal refusal)
{
    if (player->state != PLAYER_GREETING)
        player_notify(player, &(Notice){.type = NOTICE_GOODBYE, .refusal = (int)refusal});
    player->state = PLAYER_DISMISSED;
    player->refusal = refusal;
    player->room = NULL;
}
