#include "server/core/running.h"

#include <stdio.h>
#include <string.h>

enum {
    FIRST_PROTOCOL_WITH_BULLETINS = 2,
    NOTICE_INTERVAL_TICKS = 5 * TICKS_PER_SECOND, /* about as long as a notice is shown */
};

RoundPlan server_usual_plan(const ServerDef *def)
{
    return (RoundPlan){def->rules.round, def->rules.max_parts, def->rules.max_cost,
                       def->bot_max_cost};
}

RoundPlan server_first_plan(const ServerDef *def)
{
    return def->rotation.count > 0 ? def->rotation.rounds[0] : server_usual_plan(def);
}

void running_init(Running *running, const ServerDef *def, PlayerRoster *roster, Bots *bots,
                  Publisher *publisher)
{
    *running = (Running){
        .pause.publisher = publisher, .ready_up.roster = roster, .shutdown.roster = roster};
    const RoundPlan first = server_first_plan(def);
    rotator_init(&running->rotator, roster, bots, &first, &def->rotation);
}

void running_free(Running *running)
{
    rotator_free(&running->rotator);
}

void running_configure(Running *running, const ServerDef *def)
{
    const RoundPlan usual = server_usual_plan(def);
    rotator_configure(&running->rotator, &usual, &def->rotation);
    running->ready_up.on = def->ready_up;
}

void running_prepare_step(Running *running)
{
    rotator_prepare_step(&running->rotator);
    ready_up_prepare_step(&running->ready_up);
    if (running->shutdown.due) { /* so that no round begins during the farewell */
        seats_request(running->rotator.roster->seats,
                      (Request){.type = REQUEST_HOLD, .seat = NO_SEAT});
    }
}

void running_compose_bulletin(const Running *running, Bulletin *it)
{
    memset(it, 0, sizeof *it);
    it->pause_tick = running->pause.tick;
    it->resume_s = (running->pause.resume_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    it->ready_up = running->ready_up.on;
    it->awaits_ready = ready_up_is_waiting(&running->ready_up);
    if (it->awaits_ready) {
        ready_up_name_unready(&running->ready_up, it->unready);
    }

    const ShutdownPlan *stop = &running->shutdown.plan;
    const uint32_t seconds = shutdown_seconds_left(&running->shutdown);
    it->stops_after_round = stop->kind == SHUTDOWN_AFTER_ROUND;
    it->stop_s = seconds > 60 ? (seconds + 59) / 60 * 60 : seconds;
    it->restarts = stop->restarts;
    memcpy(it->stop_reason, stop->reason, sizeof it->stop_reason);

    const RoundPlan next = rotator_next(&running->rotator);
    memcpy(it->next.mode, MODE_NAMES[next.round.mode], strlen(MODE_NAMES[next.round.mode]));
    it->next.max_cost = next.max_cost;
    it->next.max_parts = next.max_parts;
    it->next.time_limit_ticks = next.round.time_limit_ticks;
    it->next.score_limit = next.round.score_limit;
}

/* For a game that has no banner to show it on. */
static void tell_in_notices(const Running *running, const Player *player, bool ready)
{
    const Bulletin *it = &running->bulletin;
    char text[CHAT_SIZE];
    if (it->pause_tick != 0 && it->resume_s == 0) {
        connection_notify(player->connection, "Paused. You can still chat.");
    } else if (it->awaits_ready && it->unready[0] != '\0') {
        snprintf(text, sizeof text, "Waiting for %s.%s", it->unready,
                 ready || player->seat == NO_SEAT ? "" : " Say /ready in the chat when you are.");
        connection_notify(player->connection, text);
    }
    if (player->connection->bulletin_serial == 0 && (it->stops_after_round || it->stop_s > 0)) {
        shutdown_describe(&running->shutdown, text);
        connection_notify(player->connection, text);
    }
}

static void tell(const Running *running, const Player *player, bool newly_waiting)
{
    const PlayerRoster *roster = running->rotator.roster;
    Connection *connection = player->connection;
    const bool ready = player->ready_round == roster->world->round.number;
    if (connection->channel.protocol->version < FIRST_PROTOCOL_WITH_BULLETINS) {
        if (connection->bulletin_serial == 0 || newly_waiting ||
            connections_tick(roster->connections) % NOTICE_INTERVAL_TICKS == 0) {
            tell_in_notices(running, player, ready);
        }
    } else if (connection->bulletin_serial != running->serial) {
        Message message = {MESSAGE_BULLETIN, .bulletin = running->bulletin};
        message.bulletin.ready = ready;
        channel_send(&connection->channel, &message);
    }
    connection->bulletin_serial = running->serial;
}

static void publish(Running *running)
{
    Bulletin latest;
    running_compose_bulletin(running, &latest);
    const bool newly_waiting = latest.awaits_ready && !running->bulletin.awaits_ready;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): zeroed */
    if (memcmp(&latest, &running->bulletin, sizeof latest) != 0) {
        memcpy(&running->bulletin, &latest, sizeof latest);
        running->serial++;
    }
    const PlayerRoster *roster = running->rotator.roster;
    for (PeerId peer = 0; peer < roster->connections->capacity; peer++) {
        const Player *player = roster->by_peer[peer];
        /* Until its first welcome, a client has nowhere to keep it. */
        if (player != NULL &&
            (player->connection->replicator != NULL || player->connection->retired != NULL)) {
            tell(running, player, newly_waiting);
        }
    }
}

void running_follow_tick(Running *running, const Round *was)
{
    if (running->shutdown.plan.kind != SHUTDOWN_AFTER_ROUND) {
        rotator_follow_step(&running->rotator, was);
    }
    shutdown_follow_tick(&running->shutdown, was);
    publish(running);
}
