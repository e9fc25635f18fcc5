/* How a host runs a match, beyond its rules: the rotation, pauses, ready-up and a planned stop. It
 * keeps every player told of them. Commands use the parts directly, between ticks. */
#pragma once

#include "server/core/pause.h"
#include "server/core/ready_up.h"
#include "server/core/rotator.h"
#include "server/core/server.h"
#include "server/core/shutdown.h"

typedef struct {
    Rotator rotator;
    Pause pause;
    ReadyUp ready_up;
    Shutdown shutdown;

    Bulletin bulletin; /* the latest; its `ready` is set for each player */
    uint32_t serial;   /* of that */
} Running;

Running *server_running(Server *server);
const Running *server_view_running(const Server *server);
RoundPlan server_next_round(const Server *server);

/* A def's own, and that of its first round. */
RoundPlan server_usual_plan(const ServerDef *def);
RoundPlan server_first_plan(const ServerDef *def);

void running_init(Running *running, const ServerDef *def, PlayerRoster *roster, Bots *bots,
                  Publisher *publisher);
void running_free(Running *running);
void running_configure(Running *running, const ServerDef *def);

/* As things stand. It zeroes the padding too, so that two can be compared whole. */
void running_compose_bulletin(const Running *running, Bulletin *it);

/* Before a step, and ahead of the bots. */
void running_prepare_step(Running *running);

/* At the end of each tick, paused or not, with the round as it was before that. */
void running_follow_tick(Running *running, const Round *was);
