#include "server/status/vitals.h"

#include "protocol/wire/text.h"
#include "server/core/running.h"

const double TICK_BUCKETS[TICK_BUCKET_COUNT] = {0.0001, 0.00025, 0.0005, 0.001, 0.002,
                                                0.004,  0.008,   0.0167, 0.05,  0.25};

const char *const PHASE_NAMES[ROUND_PHASE_COUNT] = {"waiting", "warm_up", "fight", "results"};

void tick_times_add(TickTimes *times, double seconds)
{
    for (size_t i = 0; i < TICK_BUCKET_COUNT; i++) {
        times->within[i] += seconds <= TICK_BUCKETS[i];
    }
    times->count++;
    times->sum_s += seconds;
}

static void count_bodies(Vitals *vitals, const Bodies *bodies)
{
    for (int kind = 0; kind < BODY_KIND_COUNT; kind++) {
        uint32_t count = 0;
        for (BodyId body = bodies->first[kind]; body < bodies->first[kind + 1]; body++) {
            count += bodies->alive[body];
        }
        vitals->bodies[kind] = count;
    }
}

static void take_rules(Vitals *vitals, const Rules *rules)
{
    /* Classic's catalogue never grows, and every later set has more. */
    const bool classic = rules->catalogue.count == CLASSIC_CATALOGUE.count;
    vitals->rule_set = classic ? RULE_SET_CLASSIC : RULE_SET_STANDARD;
    vitals->max_parts = rules->max_parts;
    vitals->ship_class = class_name_of_limit(rules->max_cost);
}

void vitals_take(Vitals *vitals, const Server *server)
{
    const World *world = server_world(server);
    text_copy(vitals->name, NAME_SIZE, server_name(server));
    vitals->needs_password = server_needs_password(server);
    vitals->seed = world->def.seed;
    vitals->tick = world->tick;
    take_rules(vitals, &world->def.rules);
    vitals->max_cost = match_cost_limit(world);
    vitals->report = server_report_round(server);
    const Running *running = server_view_running(server);
    vitals->rotation = running->rotator.rotation;
    vitals->next_round = server_next_round(server);
    running_compose_bulletin(running, &vitals->bulletin);
    vitals->objectives = world->objectives;
    vitals->statistics = server_statistics(server);
    count_bodies(vitals, &world->physics.bodies);

    server_list_players(server, &vitals->players);
    vitals->bots = 0;
    vitals->loss = 0;
    for (uint32_t i = 0; i < vitals->players.count; i++) {
        vitals->bots += vitals->players.items[i].bot;
        vitals->loss += vitals->players.items[i].loss;
    }
    vitals->people = vitals->players.count - vitals->bots;
    vitals->loss /= scalar_max(vitals->people, 1);
}
