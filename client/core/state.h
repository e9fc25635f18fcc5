/* The inside of a client, shared by the files of this folder. */
#pragma once

#include "client/core/session.h"

struct Client {
    Transport *transport;
    MessageCodec *codec;
    uint32_t newest_protocol;
    const Protocol *protocol; /* as agreed at the last challenge */
    Identity identity;
    ChannelBinding binding; /* of the present connection */
    char *password;
    Hello hello;          /* but for the proofs */
    Design proposed;      /* last; it goes into the hello once it is accepted */
    bool has_chosen_ship; /* else each challenge chooses one */
    bool flies_stand_in;  /* it came back in a stock ship, since its own no longer fitted */
    bool shares_ship;     /* the hello's is what the server was last told */
    uint32_t fleet_turn;
    uint32_t verdicts_due;
    SeatId followed;
    double reconnect_s;
    ArenaPool *pool;

    ClientStatus status;
    Leaderboard leaderboard;
    bool has_leaderboard;     /* the server has sent one on this connection */
    Session *session;         /* NULL until welcomed */
    const Scene *whole_scene; /* until the next update; NULL if it is yet to be made */
    bool started;
    bool dialling;
    bool answered; /* the server has spoken since the last dial */

    PeopleList people;
    VoteNews vote;
    double vote_heard_s;

    double now_s;
    double silence_s; /* these two leave out the time in which the client itself was stalled */
    double trying_s;  /* since it began to connect or reconnect */

    PilotInput input;
    PilotInput tapped; /* the keys that have been down since the last tick */

    NetStatistics statistics;
    Traffic traffic_before;
    double traffic_s;
};

/* Protocol 1 has no way to say so. */
static inline bool client_may_share(const Client *client)
{
    return client->shares_ship && client->protocol->version > 1;
}

/* client.c */
void client_send(Client *client, Message *message);

/* Reconnects if the reason allows it, and otherwise ends. */
void client_lose_connection(Client *client, Reason reason, const char *text);

/* inbox.c. False if the message is malformed. */
bool client_hear(Client *client, Bytes bytes, Error *error);
