#include "client/flight/home_server.h"

#include <stdatomic.h>
#include <uv.h>

#include "server/status/queries.h"

#define FAREWELL_S 0.2
#define LOCAL_REPLAY_BYTES 200000000

struct HomeServer {
    Transport *transport;
    UdpAddress address;
    Server *server;
    Recorder *recorder;
    Vitals vitals;
    Queries queries;
    uv_thread_t thread;
    atomic_bool stopping;
};

Recorder *local_recorder_create(Server *server, const FilePath *replays)
{
    Recorder *recorder = recorder_create(server);
    Error ignored; /* a match that cannot be recorded is still worth playing */
    if (replays != NULL) {
        recorder_keep_rounds(recorder, replays, LOCAL_REPLAY_BYTES, &ignored);
    }
    return recorder;
}

static double clock_s(void)
{
    return (double)uv_hrtime() / 1e9;
}

static void tick(HomeServer *home)
{
    const double next_s = server_advance(home->server, clock_s());
    recorder_update(home->recorder);
    vitals_take(&home->vitals, home->server);
    uv_sleep((unsigned)ceil(1000 * scalar_max(next_s - clock_s(), 0)));
}

static void run(void *context)
{
    HomeServer *home = context;
    while (!home->stopping) {
        tick(home);
    }
    recorder_stop_all(home->recorder);
    server_stop(home->server);
    for (const double end_s = clock_s() + FAREWELL_S; clock_s() < end_s;) {
        tick(home);
    }
}

HomeServer *home_server_start(const ServerDef *def, const char *bind, uint16_t port,
                              const FilePath *replays, Error *error)
{
    Transport *transport = udp_listen(bind, port, server_peer_capacity(def), error);
    if (transport == NULL) {
        return NULL;
    }
    HomeServer *home = memory_allocate(1, sizeof *home);
    home->transport = transport;
    home->address = udp_local_address(transport);
    home->server = server_create(def, transport);
    home->recorder = local_recorder_create(home->server, replays);
    home->vitals.max_players = def->max_players;
    home->vitals.needs_password = def->password != NULL && def->password[0] != '\0';
    queries_answer_on(&home->queries, &home->vitals, transport);
    if (uv_thread_create(&home->thread, run, home) != 0) {
        abort();
    }
    return home;
}

void home_server_stop(HomeServer *home)
{
    home->stopping = true;
    uv_thread_join(&home->thread);
    recorder_destroy(home->recorder);
    server_destroy(home->server);
    transport_destroy(home->transport);
    free(home->vitals.players.items);
    free(home);
}

UdpAddress home_server_address(const HomeServer *home)
{
    return home->address;
}
