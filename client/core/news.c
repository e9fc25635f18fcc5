/* What a session makes of the server's messages, live or from a replay. */
#include <stdio.h>
#include <string.h>

#include "client/core/session.h"
#include "protocol/messages/scores.h"
#include "protocol/wire/text.h"

static bool is_seat(const Session *session, SeatId seat, Error *error)
{
    return replica_is_seat_or_none(session->replica, seat) ||
           error_set(error, "there is no seat %u", seat);
}

static bool hear_round(Session *session, const Round *round, Error *error)
{
    session->replica->welcome.round = *round;
    return is_seat(session, round->winner, error);
}

static ClientEvent *add_news(Session *session, ClientEventType type, const char *text)
{
    ClientEvent *event = &event_queue_add(&session->effects.news, type, 0)->event;
    text_copy(event->text, CHAT_SIZE, text);
    return event;
}

void session_post_notice(Session *session, const char *text)
{
    add_news(session, CLIENT_EVENT_NOTICE, text);
}

static void announce_change(Session *session, const RosterEntry *was, const SeatNews *is)
{
    const bool was_person = was->present && !was->bot;
    const bool is_person = is->present && !is->bot;
    char text[CHAT_SIZE] = "";
    if (was_person != is_person) {
        snprintf(text, sizeof text, "%s %s", is_person ? is->name : was->name,
                 is_person ? "joined" : "left");
    } else if (is_person && strcmp(was->name, is->name) != 0) {
        snprintf(text, sizeof text, "%s is now %s", was->name, is->name);
    } else if (is_person && was->away != is->away) {
        snprintf(text, sizeof text, "%s %s", is->name,
                 is->away ? "lost the connection" : "is back");
    }
    if (text[0] != '\0') {
        session_post_notice(session, text);
    }
}

static bool hear_seat(Session *session, const SeatNews *news, Error *error)
{
    if (!is_seat(session, news->seat, error)) {
        return false;
    }
    RosterEntry *entry = &session->replica->roster[news->seat];
    if (news->recent) {
        announce_change(session, entry, news);
    }
    /* The first news of a pilot's seat may bring assists that they earned before they left. */
    if (news->seat == session->replica->welcome.seat && news->assists > entry->assists &&
        entry->present && !entry->bot) {
        add_news(session, CLIENT_EVENT_ASSIST, "")->seat = news->seat;
    }
    session->people += (uint32_t)(news->present && !news->bot) - (entry->present && !entry->bot);
    *entry = (RosterEntry){.present = news->present,
                           .bot = news->bot,
                           .away = news->away,
                           .shares_ship = news->shares_ship,
                           .team = news->team,
                           .score = news->score,
                           .kills = news->kills,
                           .deaths = news->deaths,
                           .assists = news->assists,
                           .progress = news->progress,
                           .stats = news->stats,
                           .ping_ms = entry->ping_ms};
    text_copy(entry->name, NAME_SIZE, news->name);
    return true;
}

static bool hear_scores(Session *session, Bytes bits, bool tallies, Error *error)
{
    BitStream stream = bits_reader(bits.data, bits.size);
    SeatScore row = {.seat = NO_SEAT};
    while ((row = seat_score_code(&stream, row.seat, row, tallies)).seat != NO_SEAT &&
           !stream.failed) {
        if (!is_seat(session, row.seat, error)) {
            return false;
        }
        RosterEntry *entry = &session->replica->roster[row.seat];
        entry->score = row.score;
        entry->progress.stage = row.stage;
        if (tallies && row.seat != session->replica->welcome.seat) { /* its own come as news */
            entry->kills = row.kills;
            entry->deaths = row.deaths;
            entry->assists = row.assists;
        }
    }
    return !stream.failed || error_set(error, "the scores are cut short");
}

static bool hear_death(Session *session, const Death *death, Error *error)
{
    if (!is_seat(session, death->victim, error) || !is_seat(session, death->killer, error)) {
        return false;
    }
    PendingEvent *pending =
        event_queue_add(&session->effects.news, CLIENT_EVENT_DEATH, death->tick);
    pending->event.victim = pending->craft = death->victim;
    pending->event.seat = death->killer;
    pending->event.cause = death->cause;
    return true;
}

static bool hear_chat(Session *session, const Chat *chat, Error *error)
{
    if (!is_seat(session, chat->seat, error)) {
        return false;
    }
    ClientEvent *event = add_news(session, CLIENT_EVENT_CHAT, chat->text);
    event->seat = chat->seat;
    event->audience = chat->audience;
    text_copy(event->name, NAME_SIZE, chat->name);
    return true;
}

bool session_hear(Session *session, const Message *message, double now_s, Error *error)
{
    switch (message->type) {
    case MESSAGE_SNAPSHOT:
        return session_take_snapshot(session, &message->packet, now_s, error);
    case MESSAGE_BLUEPRINT:
        return known_arena_take_blueprint(session->replica->arena, &message->blueprint, error);
    case MESSAGE_SEAT:
        return hear_seat(session, &message->seat, error);
    case MESSAGE_DEATH:
        return hear_death(session, &message->death, error);
    case MESSAGE_CHAT:
        return hear_chat(session, &message->chat, error);
    case MESSAGE_ROUND:
        return hear_round(session, &message->round, error);
    case MESSAGE_SCORES:
    case MESSAGE_TALLIES:
        return hear_scores(session, message->scores, message->type == MESSAGE_TALLIES, error);
    case MESSAGE_PINGS:
        for (SeatId seat = 0; seat < session->replica->population.seat_count; seat++) {
            session->replica->roster[seat].ping_ms =
                seat < message->pings.size ? message->pings.data[seat] * (uint32_t)PING_UNIT_MS : 0;
        }
        return true;
    case MESSAGE_NOTICE:
        session_post_notice(session, message->text);
        return true;
    case MESSAGE_VERDICT:
        add_news(session,
                 message->verdict.accepted ? CLIENT_EVENT_DESIGN_ACCEPTED
                                           : CLIENT_EVENT_DESIGN_REFUSED,
                 message->verdict.text);
        return true;
    default:
        return true;
    }
}
