#include <stdio.h>
#include <string.h>

#include "client/core/state.h"
#include "protocol/wire/text.h"

/* The parts that both sides know, at the server's prices. */
static Catalogue catalogue_on_offer(const ShipLimits *limits)
{
    Catalogue catalogue = STANDARD_CATALOGUE;
    catalogue.fire_groups = limits->fire_groups;
    catalogue.count = (uint32_t)scalar_min(catalogue.count, limits->part_type_count);
    for (uint32_t type = 0; type < catalogue.count; type++) {
        catalogue.parts[type].cost = (uint16_t)limits->costs[type];
    }
    return catalogue;
}

static void take_from_fleet(const Client *client, Design *design)
{
    const StockFleet *fleet = &client->status.fleet;
    stock_design(fleet->stocks[client->fleet_turn % fleet->count], design);
}

/* False if the player's own ship would be refused. A server that tells no limits judges it alone.
 */
static bool choose_ship(Client *client, const ShipLimits *limits, Error *error)
{
    ClientStatus *status = &client->status;
    Role *role = &client->hello.role;
    const bool told = limits->max_parts > 0;
    const Catalogue catalogue = catalogue_on_offer(limits);
    status->max_cost = limits->max_cost;
    status->max_parts = limits->max_parts;
    status->fleet =
        told ? stock_fleet(client->protocol->version > 1 ? &catalogue : &CLASSIC_CATALOGUE,
                           limits->max_parts, limits->max_cost)
             : stock_fleet(&CLASSIC_CATALOGUE, UINT32_MAX, UINT32_MAX);
    if (!client->has_chosen_ship) {
        take_from_fleet(client, &role->design);
    }
    return !told || role->spectator ||
           (design_check_against(&role->design, &catalogue, error) &&
            design_check_limits(&role->design, &catalogue, limits->max_parts, limits->max_cost,
                                error)) ||
           error_prefix(error, "the server refuses the ship");
}

static void hear_challenge(Client *client, const Challenge *challenge)
{
    const uint32_t version = challenge->newest_version < client->newest_protocol
                                 ? challenge->newest_version
                                 : client->newest_protocol;
    if (version < challenge->oldest_version || version < OLDEST_PROTOCOL) {
        char text[REASON_TEXT_SIZE];
        snprintf(text, sizeof text,
                 "incompatible server: it speaks protocols %u to %u, this client %d to %u",
                 challenge->oldest_version, challenge->newest_version, OLDEST_PROTOCOL,
                 client->newest_protocol);
        client_lose_connection(client, REASON_INCOMPATIBLE, text);
        return;
    }
    memcpy(client->binding.nonce, challenge->nonce, NONCE_SIZE);
    if (channel_binding_is_downgraded(&client->binding) &&
        client->newest_protocol > OLDEST_PROTOCOL) {
        client_lose_connection(client, REASON_INCOMPATIBLE,
                               "the server can encrypt, but something on the way prevents it");
        return;
    }
    client->protocol = protocol_of_version(version);
    client->status.protocol = version;
    client->has_leaderboard = false;
    Error error;
    client->flies_stand_in = !choose_ship(client, &challenge->limits, &error);
    if (client->flies_stand_in && client->status.joins == 0) {
        client_lose_connection(client, REASON_BAD_DESIGN, error.message);
        return;
    }
    client->hello.shares_ship = client_may_share(client);
    Message message = {MESSAGE_HELLO, .hello = client->hello};
    if (client->flies_stand_in) { /* the limits have changed since it first joined */
        take_from_fleet(client, &message.hello.role.design);
    }
    message.hello.version = version;
    message.hello.proof = identity_prove(&client->identity, &client->binding);
    message.hello.has_password = challenge->locked && client->password[0] != '\0';
    if (message.hello.has_password) {
        const PasswordKey key = password_stretch(client->password, challenge->salt);
        password_prove(&key, &client->binding, message.hello.proof.public_key,
                       message.hello.password_proof);
    }
    client_send(client, &message);
}

/* For a round with other limits. The server replaces a ship that is over them, and later gives it
 * back; but it knows nothing of one that was left out of the hello, nor of a fleet's turns. */
static void follow_limits(Client *client, const Rules *rules)
{
    Role *role = &client->hello.role;
    client->status.fleet =
        stock_fleet(client->protocol->version > 1 ? &rules->catalogue : &CLASSIC_CATALOGUE,
                    rules->max_parts, rules->max_cost);
    if (!client->has_chosen_ship) {
        take_from_fleet(client, &role->design);
    }
    if ((!client->has_chosen_ship || client->flies_stand_in) && !role->spectator &&
        client->verdicts_due == 0 &&
        design_check_limits(&role->design, &rules->catalogue, rules->max_parts, rules->max_cost,
                            &(Error){""})) {
        client->flies_stand_in = false;
        client_send(client, &(Message){MESSAGE_DESIGN, .design = role->design});
    }
}

static bool hear_welcome(Client *client, const Welcome *welcome, Error *error)
{
    Session *earlier = client->session;
    if (earlier != NULL && earlier->replica->welcome.seat_count != welcome->seat_count) {
        return error_set(error, "welcome: the number of seats has changed");
    }
    const bool other_limits =
        earlier != NULL && (welcome->rules.max_cost != client->status.max_cost ||
                            welcome->rules.max_parts != client->status.max_parts);
    client->session = session_create(client->protocol, welcome, client->pool);
    if (earlier != NULL) {
        session_carry_on(client->session, earlier);
        session_destroy(earlier);
    } else if (session_has_other_rules(client->session) && welcome->seat != NO_SEAT) {
        session_post_notice(
            client->session,
            "The server runs another version of the game. Your ship may need more corrections.");
    }
    client->status.seat = welcome->seat;
    client->status.max_cost = welcome->rules.max_cost;
    client->status.max_parts = welcome->rules.max_parts;
    client->hello.role.spectator = welcome->seat == NO_SEAT;
    if (other_limits) {
        follow_limits(client, &welcome->rules);
    } else if (earlier == NULL && client->flies_stand_in) {
        session_post_notice(client->session,
                            "Your ship is over this round's limits, so you fly a stock one.");
    }
    text_copy(client->status.server_name, NAME_SIZE, welcome->server_name);
    if (client->followed != NO_SEAT) {
        client_follow(client, client->followed);
    }
    return session_hear(client->session, &(Message){MESSAGE_ROUND, .round = welcome->round},
                        client->now_s, error);
}

static bool hear_in_session(Client *client, const Message *message, Error *error)
{
    client->statistics.snapshots += message->type == MESSAGE_SNAPSHOT;
    if (message->type == MESSAGE_BULLETIN) {
        client->status.bulletin = message->bulletin;
    } else if (message->type == MESSAGE_VERDICT) {
        if (message->verdict.accepted && client->verdicts_due == 1) {
            client->hello.role.design = client->proposed;
            client->has_chosen_ship = true;
        }
        client->verdicts_due -= client->verdicts_due > 0;
    } else if (message->type == MESSAGE_PEOPLE) {
        people_take_page(&client->people, &message->people, client->now_s);
    } else if (message->type == MESSAGE_VOTE) {
        client->vote = message->vote;
        client->vote_heard_s = client->now_s;
    }
    return session_hear(client->session, message, client->now_s, error);
}

bool client_hear(Client *client, Bytes bytes, Error *error)
{
    Message message;
    if (!message_decode(client->codec, client->protocol, bytes, &message, error)) {
        return false;
    }
    if (message.type == MESSAGE_FAREWELL) {
        client_lose_connection(client, message.farewell.reason, message.farewell.text);
    } else if (message.type == MESSAGE_WELCOME) {
        return hear_welcome(client, message.welcome, error);
    } else if (message.type == MESSAGE_RANK) {
        client->status.rank = message.rank;
    } else if (message.type == MESSAGE_LEADERBOARD) {
        client->leaderboard = message.leaderboard;
        client->has_leaderboard = true;
    } else if (client->session != NULL) {
        return hear_in_session(client, &message, error);
    } else if (message.type == MESSAGE_CHALLENGE) {
        hear_challenge(client, &message.challenge);
    }
    return true;
}
