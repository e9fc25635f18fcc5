/* What each of the world's seats shows to clients, and all that will enter the coming step. */
#pragma once

#include "server/core/attendance.h"
#include "server/core/connections.h"

typedef struct {
    SeatNews news;                       /* as clients are told it */
    uint64_t changed_tick;               /* when someone last came, went or was renamed */
    uint8_t public_key[PUBLIC_KEY_SIZE]; /* a person's */
    Address address;                     /* a person's latest */
    bool paid_up;                        /* the ledger has nothing more for them */
    uint32_t kills_this_life;
    Attendance attendance;
} Occupant;

typedef struct {
    const World *world;
    Connections *connections;
    uint32_t count;
    uint32_t pilot_count; /* the first so many are for people and bots */
    SeatId first_raider;  /* those between are for a script's ships */
    Occupant *occupants;
    uint64_t *news_ticks; /* per seat: clients hear nothing new of it before this */

    /* For the coming step. */
    PilotInput *pilots; /* per seat; whoever flies it fills it in */
    LIST_OF(Request) requests;
    LIST_OF(Design) designs;   /* per request */
    LIST_OF(Occupant) leavers; /* in order, each with news.seat */
} Seats;

void seats_init(Seats *seats, const World *world, Connections *connections, uint32_t pilot_count,
                uint32_t scripted_count);
void seats_free(Seats *seats);

/* The first such pilot's seat, or NO_SEAT. Where ships are scarce, a bot that has lost its own. */
SeatId seats_find_empty(const Seats *seats);
SeatId seats_find_bot(const Seats *seats);

/* Whether it has a ship that nobody could replace until the wave is over. */
bool seats_is_needed(const Seats *seats, SeatId seat);

/* Whether a player may fly it in this match. */
bool seats_check_design(const Seats *seats, const Design *design, Error *error);

/* Takes the empty seat that the request to join names. A bot has no key. */
void seats_occupy(Seats *seats, Request join, const char *name, const uint8_t *public_key);
void seats_vacate(Seats *seats, SeatId seat, uint32_t absent_ticks);
void seats_relabel(Seats *seats, SeatId seat, const char *name, bool away);
void seats_share_ship(Seats *seats, SeatId seat, bool shares);

/* Shows a raider or a scripted ship in its seat; or with NULL, that it has gone. */
void seats_show_unlisted(Seats *seats, SeatId seat, const char *name);

/* For the coming step. Its design is copied. */
void seats_request(Seats *seats, Request request);

/* They last until seats_clear_requests. */
TickInputs seats_tick_inputs(Seats *seats);
void seats_clear_requests(Seats *seats);

/* After the step: takes teams and scores from the world, and counts the leavers' deaths if the step
 * was `scored`. */
void seats_follow_step(Seats *seats, bool scored);

/* Everyone's attendance: at a new round, and after each step of its fight. */
void seats_clear_attendance(Seats *seats);
void seats_count_attendance(Seats *seats);

/* Of a death in the last step, even if the victim has left. */
const Occupant *seats_victim(const Seats *seats, const Event *death);

static inline bool seats_has_person(const Seats *seats, SeatId seat)
{
    return seat < seats->count && seats->occupants[seat].news.present &&
           !seats->occupants[seat].news.bot;
}

static inline bool seats_news_is_held(const Seats *seats, SeatId seat)
{
    return seats->world->tick < seats->news_ticks[seat];
}

/* Makes every occupied seat news to a connection that has just joined. */
void seats_introduce(const Seats *seats, Connection *connection);

/* A seat's news for the pilot of another, or of the same; NO_SEAT stands for a watcher. */
SeatNews seats_news_for(const Seats *seats, SeatId seat, SeatId listener);

/* Sends a little of the news that the connection, of that seat's pilot, lacks. */
void seats_send_news(const Seats *seats, Connection *connection, SeatId listener);
