#include <assert.h>
#include <string.h>

#include "client/core/state.h"
#include "protocol/snapshot/inputs.h"
#include "protocol/wire/text.h"

/* Seconds. */
#define SILENCE_LIMIT_S 7.0 /* longer than the outages that a connection should ride out */
#define UNREACHABLE_S 5.0
#define REDIAL_S 2.0
#define LONGEST_COUNTED_STEP_S 0.5
#define TRAFFIC_WINDOW_S 1.0

Client *client_create(const ClientDef *def, Transport *transport)
{
    Client *client = memory_allocate(1, sizeof *client);
    client->transport = transport;
    client->codec = codec_create();
    client->identity = def->identity != NULL ? *def->identity : identity_generate();
    const char *password = def->password != NULL ? def->password : "";
    client->password = memory_allocate(strlen(password) + 1, 1);
    memcpy(client->password, password, strlen(password) + 1);
    client->newest_protocol = def->newest_protocol != 0 ? def->newest_protocol : NEWEST_PROTOCOL;
    client->protocol = protocol_of_version(client->newest_protocol);
    assert(client->protocol != NULL);
    client->reconnect_s = def->reconnect_s;
    client->pool = def->pool;
    client->followed = client->status.seat = NO_SEAT;

    Hello *hello = &client->hello;
    hello->role.spectator = def->spectator;
    hello->role.team = def->team;
    unguessable_bytes(&hello->instance, sizeof hello->instance);
    text_copy(hello->name, NAME_SIZE, def->name != NULL ? def->name : "");
    client->fleet_turn = def->fleet_turn;
    client->has_chosen_ship = def->design != NULL;
    if (client->has_chosen_ship) {
        hello->role.design = *def->design;
    }
    return client;
}

static void end_session(Client *client)
{
    if (client->session != NULL) {
        session_destroy(client->session);
    }
    client->session = NULL;
    client->verdicts_due = 0;
    people_free(&client->people); /* a server that has restarted gives the numbers to others */
    client->vote = (VoteNews){0};
    client->status.bulletin = (Bulletin){0};
}

void client_destroy(Client *client)
{
    end_session(client);
    codec_destroy(client->codec);
    free(client->password);
    free(client);
}

void client_send(Client *client, Message *message)
{
    client->transport->send(client->transport, SERVER_PEER, DELIVERY_RELIABLE,
                            message_encode(client->codec, client->protocol, message));
}

void client_lose_connection(Client *client, Reason reason, const char *text)
{
    ClientStatus *status = &client->status;
    const bool may_pass = reason == REASON_TIMED_OUT || reason == REASON_TOO_SLOW ||
                          reason == REASON_SERVER_STOPPED || reason == REASON_TOO_OFTEN;
    const bool retry = may_pass && status->joins > 0 && client->reconnect_s > 0;
    if (client->dialling) {
        client->transport->hang_up(client->transport, SERVER_PEER);
    }
    /* A server that starts again has the same epochs, with other things in them. */
    if (retry && client->session != NULL && client->pool != NULL &&
        client->pool->arena == client->session->replica->arena) {
        arena_pool_empty(client->pool);
    }
    end_session(client);
    client->dialling = client->answered = false;
    status->rank = RANK_PLAYER;
    if (retry && status->state == CLIENT_RECONNECTING) {
        return; /* the first reason stands */
    }
    client->trying_s = 0;
    status->state = retry ? CLIENT_RECONNECTING : CLIENT_ENDED;
    status->reason = reason;
    text_copy(status->reason_text, sizeof status->reason_text, text);
}

void client_leave(Client *client)
{
    if (client->status.state == CLIENT_ENDED) {
        return;
    }
    if (client->answered) {
        client_send(client, &(Message){MESSAGE_FAREWELL, .farewell.reason = REASON_LEFT});
        client->transport->flush(client->transport);
    }
    client_lose_connection(client, REASON_LEFT, "you left");
}

static void receive(Client *client)
{
    PeerEvent event;
    Error error;
    while (client->transport->poll(client->transport, &event)) {
        client->silence_s = 0;
        client->answered = true;
        if (event.type == PEER_CONNECTED) {
            client->binding =
                channel_binding_create(event.handshake_hash.data, event.handshake_hash.size);
            client->status.encrypted = client->binding.encrypted;
        } else if (event.type == PEER_DISCONNECTED) {
            client_lose_connection(client, REASON_TIMED_OUT, "the connection was lost");
        } else if (event.type == PEER_DISTRUSTED) {
            client_lose_connection(client, REASON_INCOMPATIBLE, (const char *)event.message.data);
        } else if (event.type == PEER_MESSAGE && !client_hear(client, event.message, &error)) {
            error_prefix(&error, "the server sent a malformed message");
            client_lose_connection(client, REASON_MALFORMED, error.message);
        }
    }
}

static void watch_deadlines(Client *client)
{
    ClientStatus *status = &client->status;
    if (client->answered) {
        if (client->silence_s > SILENCE_LIMIT_S) {
            client_lose_connection(client, REASON_TIMED_OUT, "the server stopped answering");
        }
    } else if (status->state == CLIENT_CONNECTING && client->trying_s > UNREACHABLE_S) {
        client_lose_connection(client, REASON_UNREACHABLE, "no answer from the server");
    } else if (status->state == CLIENT_RECONNECTING && client->trying_s > client->reconnect_s) {
        status->state = CLIENT_ENDED;
        client->transport->hang_up(client->transport, SERVER_PEER);
    } else if (status->state != CLIENT_ENDED &&
               (!client->started || client->silence_s > REDIAL_S)) {
        client->transport->dial(client->transport);
        client->dialling = true;
        client->silence_s = 0;
    }
}

static void add_taps(PilotInput *input, const PilotInput *taps)
{
    input->fire |= taps->fire;
    input->fire_second |= taps->fire_second;
    input->self_destruct |= taps->self_destruct; /* a tap ejects from a disabled ship */
    input->groups |= taps->groups;
}

static void play(Client *client, double elapsed_s)
{
    PilotInput input = client->input;
    add_taps(&input, &client->tapped);
    input.standby |= client->verdicts_due > 0; /* inputs can overtake the design of the next life */
    client->session->pause_tick = client->status.bulletin.pause_tick;
    client->session->resuming = client->status.bulletin.resume_s > 0;
    if (session_advance(client->session, &input, client->now_s, elapsed_s)) {
        client->tapped = (PilotInput){0};
    }
    session_send(client->session, client->transport, client->codec, client->now_s);
    ClientStatus *status = &client->status;
    if (status->state != CLIENT_PLAYING && client->session->tick != 0) {
        status->state = CLIENT_PLAYING;
        status->reason = REASON_NONE;
        status->reason_text[0] = '\0';
        status->joins++;
    }
}

static void measure_traffic(Client *client)
{
    NetStatistics *statistics = &client->statistics;
    const Traffic traffic = client->transport->traffic(client->transport);
    const double span_s = client->now_s - client->traffic_s;
    statistics->traffic = traffic;
    if (span_s >= TRAFFIC_WINDOW_S || !client->started) {
        const double per_byte = client->started ? 8 / span_s : 0;
        statistics->bits_down_per_second =
            (double)(traffic.bytes_received - client->traffic_before.bytes_received) * per_byte;
        statistics->bits_up_per_second =
            (double)(traffic.bytes_sent - client->traffic_before.bytes_sent) * per_byte;
        client->traffic_before = traffic;
        client->traffic_s = client->now_s;
    }
}

void client_update(Client *client, double now_s)
{
    const double elapsed_s = client->started ? scalar_max(now_s - client->now_s, 0) : 0;
    client->now_s = now_s;
    client->whole_scene = NULL;
    client->silence_s += scalar_min(elapsed_s, LONGEST_COUNTED_STEP_S);
    client->trying_s += scalar_min(elapsed_s, LONGEST_COUNTED_STEP_S);
    receive(client);
    watch_deadlines(client);
    if (client->session != NULL) {
        play(client, elapsed_s);
    }
    client->transport->flush(client->transport);
    measure_traffic(client);
    client->started = true;
}

void client_set_input(Client *client, const PilotInput *input)
{
    client->input = input_for_wire(*input);
    add_taps(&client->tapped, &client->input);
}

const Scene *client_scene(Client *client)
{
    if (client->status.state != CLIENT_PLAYING) {
        return NULL;
    }
    if (client->whole_scene == NULL) {
        client->whole_scene = session_scene(client->session, true);
    }
    return client->whole_scene;
}

const Scene *client_bot_scene(Client *client)
{
    client->whole_scene = NULL; /* they share their lists */
    return client->status.state == CLIENT_PLAYING ? session_scene(client->session, false) : NULL;
}

bool client_next_event(Client *client, ClientEvent *event)
{
    return client->status.state == CLIENT_PLAYING && session_next_event(client->session, event);
}

void client_send_design(Client *client, const Design *design)
{
    if (client->session == NULL || client->status.seat == NO_SEAT) {
        client->hello.role.design = *design;
        client->has_chosen_ship = true;
        return;
    }
    client->proposed = *design;
    client->verdicts_due++;
    client_send(client, &(Message){MESSAGE_DESIGN, .design = *design});
}

static void send_text(Client *client, MessageType type, const char *text)
{
    if (client->session != NULL) {
        Message message = {.type = type};
        text_copy(message.text, sizeof message.text, text);
        client_send(client, &message);
    }
}

void client_send_chat(Client *client, const char *text)
{
    send_text(client, MESSAGE_SAY, text);
}

void client_rename(Client *client, const char *name)
{
    text_copy(client->hello.name, NAME_SIZE, name);
    send_text(client, MESSAGE_RENAME, client->hello.name);
}

void client_share_ship(Client *client, bool shares)
{
    client->shares_ship = shares;
    if (client->session != NULL && client->hello.shares_ship != client_may_share(client)) {
        client->hello.shares_ship = client_may_share(client);
        client_send(client, &(Message){MESSAGE_SHARING, .shares_ship = client->hello.shares_ship});
    }
}

static void ask_for_role(Client *client, bool spectator)
{
    if (client->session == NULL) {
        client->hello.role.spectator = spectator;
        return;
    }
    Message message = {MESSAGE_ROLE, .role = client->hello.role};
    message.role.spectator = spectator;
    client_send(client, &message);
}

void client_choose_team(Client *client, Team team)
{
    client->hello.role.team = team;
    ask_for_role(client, false);
}

void client_spectate(Client *client)
{
    ask_for_role(client, true);
}

void client_follow(Client *client, SeatId seat)
{
    client->followed = seat;
    if (client->session != NULL) {
        client_send(client, &(Message){MESSAGE_FOLLOW, .followed = seat});
    }
}

bool client_has_social(const Client *client)
{
    return client->session != NULL && client->protocol->has_social;
}

const PeopleList *client_people(Client *client)
{
    if (client_has_social(client) && people_are_due(&client->people, client->now_s)) {
        client_send(client, &(Message){MESSAGE_WHO, .page_index = client->people.next_page});
    }
    return &client->people;
}

VoteNews client_vote(const Client *client)
{
    VoteNews vote = client->vote;
    vote.left_s -= client->now_s - client->vote_heard_s;
    return vote;
}

const ClientStatus *client_status(const Client *client)
{
    return &client->status;
}

Roster client_roster(const Client *client)
{
    return client->session != NULL ? replica_roster(client->session->replica) : (Roster){0};
}

NetStatistics client_statistics(const Client *client)
{
    NetStatistics statistics = client->statistics;
    const Session *session = client->session;
    statistics.silence_s = client->silence_s;
    if (session != NULL) {
        statistics.round_trip_s = session->round_trip_s;
        statistics.loss = session->replica->header.loss_percent / 100.0;
        statistics.input_margin_s =
            scalar_max(session->clock.offset - session->clock.mean, 0) * TICK_SECONDS;
        statistics.lead_s = (session->tick - (double)session->replica->newest_tick) * TICK_SECONDS;
        statistics.correction = session->prediction.last_error;
        statistics.throttled = session->replica->header.throttled;
    }
    return statistics;
}

const Leaderboard *client_leaderboard(const Client *client)
{
    return client->has_leaderboard ? &client->leaderboard : NULL;
}
