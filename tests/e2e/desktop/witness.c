/* Watches one pilot from a connection of its own, so that a test sees what the server made of that
 * pilot's input. While the pilot has a ship, it prints a line of JSON ten times a second. */
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "client/core/client.h"
#include "protocol/transport/udp.h"
#include "shared/platform/cli/command.h"

enum {
    UPDATE_MS = 20,
    UPDATES_PER_LINE = 5,
    LONGEST_WATCH_S = 600,
};

static void describe(const Scene *scene, const SceneCraft *ship)
{
    const Motion *motion = &ship->centre;
    const Vec3 velocity = quat_unrotate(motion->orientation, motion->velocity);
    const Vec3 spin = quat_unrotate(motion->orientation, motion->spin);
    double throttle = 0;
    for (uint32_t i = 0; i < ship->airframe->thrusters.count; i++) {
        throttle = scalar_max(throttle, ship->throttles[i]);
    }
    const Vec3 nose = quat_rotate(motion->orientation, VEC3_FORWARD);
    printf(
        "{\"tick\": %.0f, \"parts\": %u, \"speed\": %.2f, \"forward\": %.2f, \"right\": %.2f, "
        "\"roll_left\": %.3f, \"nose\": [%.3f, %.3f, %.3f], \"throttle\": %.2f, \"firing\": %s}\n",
        scene->tick, ship->airframe->blocks.count, vec3_length(velocity), -velocity.z, velocity.x,
        spin.z, nose.x, nose.y, nose.z, throttle, ship->firing ? "true" : "false");
    fflush(stdout);
}

static void watch(Client *client, const char *pilot)
{
    const Scene *scene = client_scene(client);
    const Roster roster = client_roster(client);
    for (uint32_t i = 0; scene != NULL && i < scene->craft_count; i++) {
        const SceneCraft *craft = &scene->crafts[i];
        if (craft->is_ship && strcmp(roster.seats[craft->owner].name, pilot) == 0) {
            client_follow(client, craft->owner);
            describe(scene, craft);
        }
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: witness HOST:PORT PILOT\n", stderr);
        return EXIT_USAGE;
    }
    Error error;
    DialDef dial = {.encryption = ENCRYPTION_REQUIRED};
    Transport *socket =
        address_resolve(argv[1], &dial.addresses, &error) ? udp_client(&dial, &error) : NULL;
    if (socket == NULL) {
        return command_fail("witness", EXIT_FAILURE, &error);
    }
    Client *client = client_create(&(ClientDef){.name = "Witness", .spectator = true}, socket);
    for (int update = 0; update < LONGEST_WATCH_S * 1000 / UPDATE_MS &&
                         client_status(client)->state != CLIENT_ENDED;
         update++) {
        client_update(client, (double)uv_hrtime() / 1e9);
        if (update % UPDATES_PER_LINE == 0) {
            watch(client, argv[2]);
        }
        uv_sleep(UPDATE_MS);
    }
    client_destroy(client);
    transport_destroy(socket);
    return EXIT_SUCCESS;
}
