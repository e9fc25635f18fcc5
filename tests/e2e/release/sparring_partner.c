/* An enemy that a script can hit. It holds still until it has been shot and has seen the shooter
 * fly, and then fights back. It prints a line as each of those things happens. */
#include <stdio.h>
#include <uv.h>

#include "client/autopilot/autopilot.h"
#include "protocol/transport/udp.h"
#include "shared/platform/cli/command.h"

#define FLYING_SPEED 30.0 /* m/s: far more than recoil gives a ship at rest */

enum {
    UPDATE_MS = 16,
    LONGEST_BOUT_S = 600,
};

typedef struct {
    Client *client;
    SeatId enemy; /* NO_SEAT until someone hits */
    bool fighting;
} Bout;

static void take_events(Bout *bout)
{
    const SeatId own = client_status(bout->client)->seat;
    ClientEvent event;
    while (client_next_event(bout->client, &event)) {
        if (event.type == CLIENT_EVENT_HIT && event.victim == own && bout->enemy == NO_SEAT) {
            bout->enemy = event.seat;
            puts("was hit");
        } else if (event.type == CLIENT_EVENT_DEATH && event.seat == own) {
            puts("killed its enemy");
        }
    }
}

static bool enemy_is_flying(const Bout *bout)
{
    const Scene *scene = client_scene(bout->client);
    for (uint32_t i = 0; scene != NULL && i < scene->craft_count; i++) {
        const SceneCraft *craft = &scene->crafts[i];
        if (craft->is_ship && craft->owner == bout->enemy) {
            return vec3_length(craft->centre.velocity) > FLYING_SPEED;
        }
    }
    return false;
}

static void spar(Client *client)
{
    Bout bout = {client, .enemy = NO_SEAT};
    Autopilot autopilot = autopilot_create(1);
    autopilot.pilot.skill = BOT_HARD;
    client_set_input(client, &(PilotInput){.assist = true});
    for (int update = 0;
         update < LONGEST_BOUT_S * 1000 / UPDATE_MS && client_status(client)->state != CLIENT_ENDED;
         update++) {
        client_update(client, (double)uv_hrtime() / 1e9);
        take_events(&bout);
        if (bout.fighting) {
            autopilot_fly(&autopilot, client);
        } else if (enemy_is_flying(&bout)) {
            bout.fighting = true;
            puts("saw its enemy fly");
        }
        fflush(stdout);
        uv_sleep(UPDATE_MS);
    }
    autopilot_free(&autopilot);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: sparring_partner HOST:PORT PASSWORD\n", stderr);
        return EXIT_USAGE;
    }
    Error error;
    DialDef dial = {.encryption = ENCRYPTION_OPTIONAL};
    Transport *socket =
        address_resolve(argv[1], &dial.addresses, &error) ? udp_client(&dial, &error) : NULL;
    if (socket == NULL) {
        return command_fail("sparring_partner", EXIT_FAILURE, &error);
    }
    Client *client = client_create(&(ClientDef){.name = "Partner", .password = argv[2]}, socket);
    spar(client);
    client_destroy(client);
    transport_destroy(socket);
    return EXIT_SUCCESS;
}
