#include "server/status/queries.h"

#include <stdio.h>

#include "protocol/versions/protocol.h"
#include "protocol/wire/text.h"
#include "shared/game/modes/mode.h"

enum {
    ADDRESS_BURST = 20,
    ADDRESS_INTERVAL_TICKS = TICKS_PER_SECOND / 4,
    OVERALL_BURST = 100,
    OVERALL_INTERVAL_TICKS = 2,
    MOST_LISTED = 128, /* more than fit in a reply */
};

ServerInfo queries_describe(const Queries *queries)
{
    const Vitals *vitals = queries->vitals;
    ServerInfo info = {.version = DOGFIGHT_VERSION,
                       .max_cost = vitals->max_cost,
                       .max_parts = vitals->max_parts,
                       .protocol =
                           OLDEST_PROTOCOL, /* which a list may filter on, and still gets in */
                       .instance = queries->instance,
                       .people = vitals->people,
                       .bots = vitals->bots,
                       .max_players = vitals->max_players,
                       .needs_password = vitals->needs_password,
                       .has_teams = mode_def(vitals->report.rules.mode)->team_count > 0};
    text_copy(info.name, sizeof info.name, vitals->name);
    text_copy(info.mode, sizeof info.mode, MODE_NAMES[vitals->report.rules.mode]);
    text_copy(info.rules, sizeof info.rules, RULE_SET_NAMES[vitals->rule_set]);
    if (vitals->ship_class != NULL) {
        text_copy(info.ship_class, sizeof info.ship_class, vitals->ship_class);
    }
    snprintf(info.map, sizeof info.map, "system-%llu", (unsigned long long)vitals->seed);
    return info;
}

Bytes queries_respond(void *context, Address from, Bytes datagram)
{
    Queries *queries = context;
    const Vitals *vitals = queries->vitals;
    RateLimit *own =
        &queries->by_address[random_scramble(address_origin(from)) % COUNT_OF(queries->by_address)];
    Query query;
    if (!query_read(datagram, &query) ||
        !rate_allows(own, vitals->statistics.ticks, ADDRESS_INTERVAL_TICKS, ADDRESS_BURST) ||
        !rate_allows(&queries->overall, vitals->statistics.ticks, OVERALL_INTERVAL_TICKS,
                     OVERALL_BURST)) {
        return (Bytes){0};
    }
    const ServerInfo info = queries_describe(queries);

    QueryPlayer players[MOST_LISTED];
    size_t count = 0;
    for (; count < vitals->players.count && count < MOST_LISTED; count++) {
        const PlayerReport *player = &vitals->players.items[count];
        const double ping_ms = player->bot ? 0 : scalar_max(1000 * player->round_trip_s, 1);
        players[count] = (QueryPlayer){player->name, player->score, (uint32_t)ping_ms};
    }
    queries->reply = query_write_reply(&query, &info, players, count);
    return (Bytes){queries->reply.bytes, queries->reply.size};
}

void queries_answer_on(Queries *queries, const Vitals *vitals, Transport *transport)
{
    *queries = (Queries){.vitals = vitals};
    unguessable_bytes(&queries->instance, sizeof queries->instance);
    listener_set_responder(transport, queries_respond, queries);
}
