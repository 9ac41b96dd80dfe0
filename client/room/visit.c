#include "client/room/visit.h"

#include <string.h>

/* A session that is not asked for ticks twice a second takes its window to be stuck. */
static const double ATTENTION_SECONDS = 0.25;

static void wake_window(void *context)
{
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

int visit_start(Visit *visit, App *app, PartyOptions options)
{
    Ticket ticket;
    if (options.kind == PARTY_JOIN && ticket_find(app->store, &options.invite, &ticket)) {
        options.ticket = &ticket;
        ticket_format(&ticket, visit->ticket.line);
    }
    options.name = options.name ? options.name : app->settings.name;
    options.wake = wake_window;
    visit->kind = options.kind;
    visit->server = options.invite.endpoints[0];
    int error = party_start(&visit->party, &options);
    if (!error)
        visit->port = party_port(visit->party);
    return error;
}

static void copy_room(Visit *visit, const Session *session)
{
    visit->status = session->status;
    visit->ending = session->ending;
    visit->seat = session->seat;
    visit->room = session->room;
    visit->flip = session->flip;
    if (session->level_serial == visit->level_serial || session->level_serial == 0)
        return;
    visit->level_serial = session->level_serial;
    visit->level = session->level;
    memcpy(visit->level_id, session->level_id, sizeof visit->level_id);
}

static Events play(Visit *visit, Session *session, Input *input, Micros now)
{
    Prediction *prediction = &session->prediction;
    while (session_tick_is_due(session, now))
        session_play_tick(session, input ? input_take(input, prediction->own) : 0);
    visit->attempt = session->attempt;
    if (session->attempt == 0)
        return 0;

    prediction_show(prediction, now, &visit->previous, &visit->current);
    visit->confirmed = prediction->confirmed;
    visit->fraction = (float)session_time_past_tick(session) / (float)duration_of(1);
    visit->starts_in = session->pace.starts_at - now;
    visit->figures = (VisitFigures){.predicted_tick = prediction_tick(prediction),
                                    .reconnections = session->reconnections,
                                    .prediction = prediction->stats,
                                    .ran = session->pace.ran,
                                    .waited = session->pace.waited,
                                    .bytes_sent = session->bytes_sent,
                                    .bytes_received = session->bytes_received};
    return prediction_take_events(prediction);
}

/* Copies what changes with no word from the server, and returns whether any of it has. */
static bool copy_gauges(Visit *visit, const Session *session, Micros now)
{
    PlayStatus play = session_play_status(session, now);
    Reach reach = party_reach(visit->party);
    int *own = &visit->pings_ms[session->seat];
    int *partners = &visit->pings_ms[other_seat(session->seat)];
    bool changed = play != visit->play || reach != visit->reach || *own != session->ping_ms ||
                   *partners != session->partner_ping_ms;
    visit->play = play;
    visit->reach = reach;
    *own = session->ping_ms;
    *partners = session->partner_ping_ms;
    return changed;
}

void visit_update(Visit *visit, App *app, Input *input, bool paused, VisitNews *news)
{
    Ticket ticket;
    Session *session = party_lock(visit->party);
    Micros now = party_now();
    session_set_paused(session, paused);
    *news = (VisitNews){.changed = session->news != visit->news};
    visit->news = session->news;
    copy_room(visit, session);
    news->events = play(visit, session, input, now);
    news->changed |= copy_gauges(visit, session, now);
    news->has_verdict = session_take_verdict(session, &news->verdict);
    while (news->chat_count < SESSION_QUEUE_SIZE &&
           session_take_chat(session, &news->chat[news->chat_count]))
        news->chat_count++;
    bool has_ticket = party_ticket(visit->party, &ticket);
    party_unlock(visit->party);

    if (has_ticket) {
        visit->has_entered = true;
        visit->invite = ticket.invite;
        /* A room hosted here ends with this process, so there would be nothing to come back to. */
        if (visit->kind != PARTY_HOST_HERE)
            ticket_keep(app->store, &visit->ticket, &ticket);
    }
    app_wake_in(app, ATTENTION_SECONDS);
}

static bool has_left(void *party)
{
    return party_has_left(party);
}

static void reap(void *party)
{
    party_destroy(party);
}

void visit_leave(Visit *visit, App *app)
{
    if (!visit->party)
        return;
    /* Giving up on the way back in leaves the seat held, and the ticket good. */
    if (visit->has_entered || visit->status == SESSION_ENDED)
        ticket_discard(app->store, &visit->ticket);
    party_leave(visit->party);
    app_add_errand(app, (Errand){has_left, reap, visit->party});
    visit->party = NULL;
}

void visit_ask(Visit *visit, Wish wish)
{
    Session *session = party_lock(visit->party);
    /* A knock other than the one on show has not been seen, let alone answered. */
    bool same_knock = session->room.knock == visit->room.knock;
    switch (wish) {
    case WISH_READY:
    case WISH_NOT_READY: session_set_ready(session, wish == WISH_READY); break;
    case WISH_SWAP_SPIRITS:
        session_choose_spirit(session, other_spirit(visit_spirit(visit)));
        break;
    case WISH_REMOVE_GUEST: session_remove_guest(session); break;
    case WISH_LET_IN:
    case WISH_TURN_AWAY:
        if (same_knock)
            session_answer_knock(session, wish == WISH_LET_IN);
        break;
    case WISH_LOBBY: session_go_to_lobby(session); break;
    case WISH_RESTART: session_restart(session); break;
    case WISH_PICK_FLIP: session_pick_flip(session, false); break;
    case WISH_FLIP_MOVE:
        if (session->flip.revision == visit->flip.revision)
            session_flip(session);
        break;
    }
    party_unlock(visit->party);
}

bool visit_say(Visit *visit, Chat chat)
{
    bool taken = session_say(party_lock(visit->party), &chat);
    party_unlock(visit->party);
    return taken;
}

void visit_pick_level(Visit *visit, const char *id, Bytes file, bool start)
{
    session_pick_level(party_lock(visit->party), id, file, start);
    party_unlock(visit->party);
}

void visit_pick_built_in(Visit *visit, const CatalogEntry *entry)
{
    visit_pick_level(visit, entry->id, (Bytes){entry->level->bytes, entry->level->size}, false);
}
