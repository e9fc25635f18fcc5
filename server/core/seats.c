#include "server/core/seats.h"

#include <assert.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "shared/game/match.h"
#include "shared/game/modes/mode.h"

enum {
    NEWS_PER_SNAPSHOT = 2, /* so that a long roster does not hold up a joiner's snapshots */

    /* Clients show a death a little late, under the name that the seat has by then. */
    OBITUARY_TICKS = TICKS_PER_SECOND / 2,
};

void seats_init(Seats *seats, const World *world, Connections *connections, uint32_t pilot_count,
                uint32_t scripted_count)
{
    const uint32_t count = world->def.seat_count;
    *seats = (Seats){.world = world,
                     .connections = connections,
                     .count = count,
                     .pilot_count = pilot_count,
                     .first_raider = pilot_count + scripted_count,
                     .occupants = memory_allocate(count, sizeof(Occupant)),
                     .news_ticks = memory_allocate(count, sizeof(uint64_t)),
                     .pilots = memory_allocate(count, sizeof(PilotInput))};
}

void seats_free(Seats *seats)
{
    free(seats->occupants);
    free(seats->news_ticks);
    free(seats->pilots);
    free(seats->requests.items);
    free(seats->designs.items);
    free(seats->leavers.items);
}

SeatId seats_find_empty(const Seats *seats)
{
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        if (!seats->occupants[seat].news.present) {
            return seat;
        }
    }
    return NO_SEAT;
}

bool seats_is_needed(const Seats *seats, SeatId seat)
{
    const World *world = seats->world;
    return world_mode(world)->cooperative && world->round.phase == ROUND_FIGHT &&
           !world->raid.in_break && world_has_ship(world, seat);
}

SeatId seats_find_bot(const Seats *seats)
{
    SeatId first = NO_SEAT;
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        if (!seats->occupants[seat].news.bot) {
            continue;
        }
        if (!seats_is_needed(seats, seat)) {
            return seat;
        }
        first = first == NO_SEAT ? seat : first;
    }
    return first;
}

bool seats_check_design(const Seats *seats, const Design *design, Error *error)
{
    const Rules *rules = &seats->world->def.rules;
    return design_check_against(design, &rules->catalogue, error) &&
           design_check_limits(design, &rules->catalogue, rules->max_parts,
                               match_cost_limit(seats->world), error);
}

static void note_change(Seats *seats, SeatId seat)
{
    seats->occupants[seat].changed_tick = connections_tick(seats->connections);
    connections_mark_seat_stale(seats->connections, seat);
}

void seats_occupy(Seats *seats, Request join, const char *name, const uint8_t *public_key)
{
    assert(join.type == REQUEST_JOIN && join.seat < seats->pilot_count);
    assert(!seats->occupants[join.seat].news.present);
    seats->occupants[join.seat] = (Occupant){.news = {.present = true, .bot = public_key == NULL}};
    if (public_key != NULL) {
        memcpy(seats->occupants[join.seat].public_key, public_key, PUBLIC_KEY_SIZE);
    }
    seats_request(seats, join);
    seats_relabel(seats, join.seat, name, false);
}

void seats_vacate(Seats *seats, SeatId seat, uint32_t absent_ticks)
{
    assert(seat < seats->count && seats->occupants[seat].news.present);
    seats_request(seats,
                  (Request){.type = REQUEST_LEAVE, .seat = seat, .absent_ticks = absent_ticks});
    seats->occupants[seat].news.seat = seat;
    LIST_APPEND(seats->leavers, seats->occupants[seat]);
    seats->occupants[seat] = (Occupant){0};
    seats->pilots[seat] = (PilotInput){0};
    note_change(seats, seat);
}

void seats_relabel(Seats *seats, SeatId seat, const char *name, bool away)
{
    SeatNews *news = &seats->occupants[seat].news;
    assert(news->present);
    news->away = away;
    text_copy(news->name, NAME_SIZE, name);
    note_change(seats, seat);
}

void seats_share_ship(Seats *seats, SeatId seat, bool shares)
{
    seats->occupants[seat].news.shares_ship = shares;
    connections_mark_seat_stale(seats->connections, seat);
}

void seats_show_unlisted(Seats *seats, SeatId seat, const char *name)
{
    assert(seat >= seats->pilot_count);
    SeatNews *news = &seats->occupants[seat].news;
    *news = (SeatNews){.present = name != NULL, .bot = name != NULL};
    text_copy(news->name, NAME_SIZE, name != NULL ? name : "");
    note_change(seats, seat);
}

void seats_request(Seats *seats, Request request)
{
    assert(request_has_design(request.type) == (request.design != NULL));
    const uint32_t index = LIST_APPEND(seats->requests, request);
    LIST_RESERVE(seats->designs, index + 1);
    if (request.design != NULL) {
        seats->designs.items[index] = *request.design;
    }
}

TickInputs seats_tick_inputs(Seats *seats)
{
    for (uint32_t i = 0; i < seats->requests.count; i++) {
        /* Only now, because the list of copies could still have moved. */
        Request *request = &seats->requests.items[i];
        request->design = request_has_design(request->type) ? &seats->designs.items[i] : NULL;
    }
    return (TickInputs){seats->pilots, seats->requests.items, seats->requests.count, NULL};
}

void seats_clear_requests(Seats *seats)
{
    seats->requests.count = seats->leavers.count = 0;
}

/* If several left the seat before one step, only the first had a ship. */
static Occupant *find_leaver(const Seats *seats, SeatId seat)
{
    uint32_t i = 0;
    while (seats->leavers.items[i].news.seat != seat) {
        i++;
        assert(i < seats->leavers.count);
    }
    return &seats->leavers.items[i];
}

const Occupant *seats_victim(const Seats *seats, const Event *death)
{
    return death->victim_left ? find_leaver(seats, death->victim)
                              : &seats->occupants[death->victim];
}

void seats_follow_step(Seats *seats, bool scored)
{
    for (uint32_t i = 0; i < seats->world->events.count; i++) {
        const Event *event = &seats->world->events.items[i];
        if (event->type == EVENT_DEATH && event->victim_left) {
            find_leaver(seats, event->victim)->news.deaths += scored;
            seats->news_ticks[event->victim] = seats->world->tick + OBITUARY_TICKS;
        }
    }
    for (SeatId seat = 0; seat < seats->count; seat++) {
        SeatNews *news = &seats->occupants[seat].news;
        const Seat *is = &seats->world->seats[seat];
        /* The scoreboard sends the figures, if nothing else has changed. */
        news->score = is->score;
        const bool has_news = news->team != is->team ||
                              news->progress.start_tick != is->progress.start_tick ||
                              news->progress.time_ticks != is->progress.time_ticks;
        news->team = is->team;
        news->kills = is->kills;
        news->deaths = is->deaths;
        news->assists = is->assists;
        news->progress = is->progress;
        if (has_news) {
            connections_mark_seat_stale(seats->connections, seat);
        }
    }
}

void seats_clear_attendance(Seats *seats)
{
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        seats->occupants[seat].attendance = (Attendance){0};
    }
}

void seats_count_attendance(Seats *seats)
{
    for (SeatId seat = 0; seat < seats->pilot_count; seat++) {
        Occupant *occupant = &seats->occupants[seat];
        /* A cable that is pulled in a fight saves nothing, but one pulled before it costs nothing.
         */
        const bool missed_all = occupant->news.away && attendance_ticks(&occupant->attendance) == 0;
        occupant->attendance.ticks[occupant->news.team] += occupant->news.present && !missed_all;
    }
}

void seats_introduce(const Seats *seats, Connection *connection)
{
    assert(connection->joined);
    for (SeatId seat = 0; seat < seats->count; seat++) {
        connection->stale_seats[seat] = seats->occupants[seat].news.present;
    }
}

SeatNews seats_news_for(const Seats *seats, SeatId seat, SeatId listener)
{
    SeatNews news = seats->occupants[seat].news;
    news.seat = seat;
    if (seat != listener && !news.stats.final) {
        news.stats = (CombatStats){0};
    }
    return news;
}

static bool send_news_of(const Seats *seats, SeatId seat, Connection *connection, SeatId listener)
{
    if (seats_news_is_held(seats, seat)) {
        return false;
    }
    Message message = {MESSAGE_SEAT, .seat = seats_news_for(seats, seat, listener)};
    message.seat.recent = seats->occupants[seat].changed_tick > connection->since_tick;
    channel_send(&connection->channel, &message);
    connection->stale_seats[seat] = false;
    return true;
}

void seats_send_news(const Seats *seats, Connection *connection, SeatId listener)
{
    const bool *stale = connection->stale_seats;
    int sent = 0;
    if (seats->count > CROWD_SIZE && listener != NO_SEAT && stale[listener] &&
        channel_has_room(&connection->channel)) {
        sent += send_news_of(seats, listener, connection, listener); /* it may be far down */
    }
    for (SeatId seat = 0; sent < NEWS_PER_SNAPSHOT && channel_has_room(&connection->channel);
         seat++) {
        const bool *found = memchr(stale + seat, true, seats->count - seat);
        if (found == NULL) {
            return;
        }
        seat = (SeatId)(found - stale);
        sent += send_news_of(seats, seat, connection, listener);
    }
}
