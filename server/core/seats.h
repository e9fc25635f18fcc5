/* What each of the world's seats shows to clients, and all that will enter the coming step. */
#pragma once

#include "server/core/connections.h"

typedef struct {
    SeatNews news;         /* as clients are told it */
    uint64_t changed_tick; /* when someone last came, went or was renamed */
} Occupant;

typedef struct {
    const World *world;
    Connections *connections;
    uint32_t count;
    Occupant *occupants;

    /* For the coming step. */
    PilotInput *pilots; /* per seat; whoever flies it fills it in */
    LIST_OF(Request) requests;
    LIST_OF(Design) designs; /* per request */
} Seats;

void seats_init(Seats *seats, const World *world, Connections *connections);
void seats_free(Seats *seats);

/* The first such seat, or NO_SEAT. */
SeatId seats_find_empty(const Seats *seats);
SeatId seats_find_bot(const Seats *seats);

/* Whether a player may fly it in this match. */
bool seats_check_design(const Seats *seats, const Design *design, Error *error);

/* Takes the empty seat that the request to join names. */
void seats_occupy(Seats *seats, Request join, const char *name, bool bot);
void seats_vacate(Seats *seats, SeatId seat);
void seats_relabel(Seats *seats, SeatId seat, const char *name, bool away);

/* For the coming step. Its design is copied. */
void seats_request(Seats *seats, Request request);

/* They last until seats_clear_requests. */
TickInputs seats_tick_inputs(Seats *seats);
void seats_clear_requests(Seats *seats);

/* After the step: takes teams and scores from the world. */
void seats_follow_step(Seats *seats);

/* Makes every occupied seat news to a connection that has just joined. */
void seats_introduce(const Seats *seats, Connection *connection);

/* Sends a little of the news that the connection lacks. */
void seats_send_news(const Seats *seats, Connection *connection);
