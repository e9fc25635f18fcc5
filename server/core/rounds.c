#include <string.h>

#include "server/core/state.h"

static void log_phase(const Server *server)
{
    const Round *round = &server->round;
    if (round->phase == ROUND_FIGHT) {
        server_log(server, "round", "round %u begins (%s)", round->number,
                   MODE_NAMES[server->world->def.rules.round.mode]);
    } else if (round->winner != NO_SEAT) {
        server_log(server, "round", "round %u goes to %s, with %u kills", round->number,
                   server->occupants[round->winner].news.name,
                   server->world->seats[round->winner].kills);
    } else if (round->winning_team != TEAM_NONE) {
        server_log(server, "round", "round %u goes to the %s team, with %u kills", round->number,
                   TEAMS[round->winning_team].name, round->team_scores[round->winning_team]);
    } else if (round->phase == ROUND_RESULTS) {
        server_log(server, "round", "round %u is a draw", round->number);
    }
}

/* Nothing that clients know of the old arena holds in the new one. */
static void follow_to_new_arena(Server *server)
{
    for (PeerId peer = 0; peer < server->transport->peer_capacity; peer++) {
        welcome_soon(&server->connections[peer]);
    }
    frame_destroy(server->frame);
    server->frame = frame_create(server->world);
}

void rounds_follow_step(Server *server)
{
    const Round was = server->round;
    const Round *is = &server->world->round;
    server->round = *is;
    if (is->number != was.number) {
        follow_to_new_arena(server);
    } else if (is->phase != was.phase ||
               memcmp(is->team_scores, was.team_scores, sizeof was.team_scores) != 0) {
        connections_broadcast(server, &(Message){MESSAGE_ROUND, .round = *is});
    }
    if (is->number != was.number || is->phase != was.phase) {
        log_phase(server);
    }
}
