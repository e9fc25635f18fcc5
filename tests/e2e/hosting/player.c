/* A player for the tests, as dogfight-bots would be if it could type and kept its key:
 *
 *     player SERVER FROM NAME FILE
 *
 * It joins from the loopback address FROM, with a key that follows from NAME, and flies. It says
 * each line that is added to FILE, and prints what it hears. */
#include <stdio.h>
#include <string.h>

#include "client/autopilot/autopilot.h"
#include "protocol/hub/connector.h"
#include "protocol/transport/udp.h"
#include "shared/platform/loop/loop.h"
#include "shared/platform/process/signals.h"

#define LONGEST_S 300.0

typedef struct {
    Client *client;
    Autopilot autopilot;
    FILE *lines;
} TestPlayer;

static double play(void *context, double now_s, bool interrupted)
{
    TestPlayer *player = context;
    autopilot_fly(&player->autopilot, player->client);
    client_update(player->client, now_s);
    const ClientStatus *status = client_status(player->client);
    char line[CHAT_SIZE];
    clearerr(player->lines);
    if (status->state == CLIENT_PLAYING && fgets(line, sizeof line, player->lines) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        client_send_chat(player->client, line);
    }
    for (ClientEvent event; client_next_event(player->client, &event);) {
        if (event.type == CLIENT_EVENT_CHAT) {
            printf("%s: %s\n", event.name, event.text);
        } else if (event.type == CLIENT_EVENT_NOTICE) {
            puts(event.text);
        }
    }
    fflush(stdout);
    const bool is_over = interrupted || status->state == CLIENT_ENDED || now_s > LONGEST_S;
    return is_over ? LOOP_DONE : now_s + TICK_SECONDS;
}

static bool connect_from(const char *server, const char *from, Connector *connector, Error *error)
{
    DialDef dial = {.encryption = ENCRYPTION_REQUIRED};
    if (!connector_resolve(server, &dial.addresses, error)) {
        return false;
    }
    Socket *socket = udp_open_port(from, 0, 1, &(Error){""}, error);
    return socket != NULL && connector_open(connector, server, &dial, socket, error);
}

int main(int argc, char **argv)
{
    Error error = {"usage: player SERVER FROM NAME FILE"};
    Connector connector;
    if (argc != 5 || !connect_from(argv[1], argv[2], &connector, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    Identity identity = {0};
    snprintf((char *)identity.seed, sizeof identity.seed, "%s", argv[3]);
    const ClientDef def = {.name = argv[3], .identity = &identity, .reconnect_s = SEAT_GRACE_S};
    TestPlayer player = {client_create(&def, connector.transport),
                         autopilot_create(identity.seed[0]), fopen(argv[4], "r")};
    if (player.lines == NULL) {
        abort();
    }
    player.autopilot.pilot.skill = BOT_HARD;
    signals_catch_stop();
    loop_run(play, &player);

    const bool was_ended = client_status(player.client)->state == CLIENT_ENDED;
    if (was_ended) {
        fprintf(stderr, "%s\n", client_status(player.client)->reason_text);
    }
    client_leave(player.client);
    client_destroy(player.client);
    transport_destroy(connector.transport);
    autopilot_free(&player.autopilot);
    fclose(player.lines);
    return was_ended ? EXIT_FAILURE : EXIT_SUCCESS;
}
