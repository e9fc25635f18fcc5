#include "client/bots/live_pilot.h"

#define HANDS_OFF_S 1.0 /* without an answer, after which the last one no longer holds */

enum {
    /* A slow pilot misses lines, since a queue would show it an ever older world. */
    MOST_UNANSWERED = 2
};

static void see_ships(Observation *seen, const Scene *scene)
{
    for (uint32_t i = 0; i < scene->craft_count && scene->crafts[i].is_ship; i++) {
        const SceneCraft *craft = &scene->crafts[i];
        const SeenShip ship = {craft->id,       craft->generation, craft->team,
                               craft->shielded, craft->centre,     craft->airframe};
        if (craft == scene->own_ship) {
            seen->own = ship;
            seen->landed = scene->landed;
            seen->combat = scene->combat;
            seen->gravity = gravity_at(scene->gravity, craft->centre.position);
        } else {
            LIST_APPEND(seen->ships, ship);
        }
    }
}

static void see_surroundings(Observation *seen, const Scene *scene)
{
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        observation_offer_planet(seen, scene->planets[i]);
    }
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        observation_offer_rock(seen, (SeenRock){rock->id, rock->motion.position,
                                                rock->motion.velocity, .radius = rock->radius});
    }
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        const SceneMissile *missile = &scene->missiles[i];
        LIST_APPEND(seen->missiles, (SeenMissile){missile->position, missile->velocity,
                                                  missile->owner, missile->target});
    }
    seen->objectives = scene->objectives;
    seen->objective_count = scene->objective_count;
}

static void observe(Observation *seen, Client *client)
{
    const Scene *scene = client_scene(client);
    const Roster roster = client_roster(client);
    const SeatId seat = client_status(client)->seat;
    const RosterEntry entry = seat < roster.seat_count ? roster.seats[seat] : (RosterEntry){0};
    observation_clear(seen);
    seen->tick = (uint64_t)scalar_max(scene->tick, 0);
    seen->seed = scene->seed;
    seen->rules = scene->rules;
    seen->round = &scene->round;
    seen->score = entry.score;
    seen->own = (SeenShip){.seat = seat, .team = entry.team};
    see_ships(seen, scene);
    see_surroundings(seen, scene);
}

bool live_pilot_fly(LivePilot *pilot, Client *client, double now_s, Error *error)
{
    if (!outside_pilot_poll(pilot->program, error)) {
        return false;
    }
    const bool stale = outside_pilot_silence_s(pilot->program) > HANDS_OFF_S;
    const PilotInput input = stale ? (PilotInput){0} : outside_pilot_input(pilot->program);
    client_set_input(client, &input);

    /* Calls come at the start of each tick, so half a tick keeps jitter from moving a beat. */
    const double beat = floor((now_s * TICKS_PER_SECOND + 0.5) / PILOT_INTERVAL_TICKS);
    if (beat > pilot->beat && client_status(client)->state == CLIENT_PLAYING &&
        outside_pilot_unanswered(pilot->program) < MOST_UNANSWERED) {
        pilot->beat = beat;
        observe(&pilot->observation, client);
        outside_pilot_show(pilot->program, &pilot->observation);
    }
    return true;
}

bool live_pilot_check(const LivePilot *pilot, Error *error)
{
    return pilot->program == NULL || outside_pilot_has_answered(pilot->program) ||
           outside_pilot_silence_s(pilot->program) <= HANDS_OFF_S ||
           error_set(error, "the pilot never answered; it must print a line for each that it "
                            "reads, and flush its output");
}

void live_pilot_free(LivePilot *pilot)
{
    if (pilot->program != NULL) {
        outside_pilot_destroy(pilot->program);
    }
    observation_free(&pilot->observation);
}
