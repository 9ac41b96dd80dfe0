/* What a server might say, once decrypted, into a real session that plays on meanwhile. */
#include "client/online/session.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/wire/script.h"

static void do_nothing(void *context)
{
    (void)context;
}

static void play(Session *session, Keys keys, Micros now)
{
    session_intend(session, (Intent){.rewinds = keys & KEY_USE}, now);
    while (session_tick_is_due(session, now))
        session_play_tick(session, keys);
    session_update(session, now);
    session_show(session, now, &(PlayView){0});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Micros now = SECOND;
    Session *session =
        session_create(&(SessionOptions){.advances = true},
                       &(SessionPorts){NULL, do_nothing, send_nowhere, do_nothing}, now);
    link_open(&session->link, &(LinkKeys){0}, (Outlet){.send = send_nowhere});
    session->line = LINE_OPEN;
    session->line_deadline = session->give_up_at = INT64_MAX;

    Bytes script = {data, size};
    for (Step step; session->view.status != SESSION_ENDED && script_next(&script, &step);) {
        ServerPulse pulse;
        Notice notice = {0};
        now += step.pause;
        if (step.channel == CHANNEL_PULSE &&
            server_pulse_read(session->decoder, step.message, &pulse))
            session_take_pulse(session, &pulse, now);
        else if (codec_read(session->decoder, notice_fields, step.message, &notice) &&
                 !session_take_notice(session, &notice, now))
            break;
        play(session, (Keys)step.message.size, now);
    }
    session_destroy(session);
    return 0;
}
