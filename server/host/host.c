#include "server/host/host.h"

#include <assert.h>
#include <string.h>
#include <uv.h>

#include "protocol/datagram/udp_socket.h"
#include "protocol/transport/udp.h"

#define FAREWELL_S 0.3

enum {
    VITALS_INTERVAL_TICKS = TICKS_PER_SECOND / 10
};

static void refresh_vitals(Host *host)
{
    Vitals *vitals = &host->vitals;
    const RecorderStatus recorder = recorder_status(host->recorder);
    vitals_take(vitals, host->server);
    vitals->traffic = host->transport->traffic(host->transport);
    vitals->recorded_bytes = recorder.bytes;
    vitals->failed_recordings = recorder.failures;
    if (host->outreach != NULL) {
        const ServerInfo info = queries_describe(&host->queries);
        outreach_update(host->outreach, &info);
        const OutreachReport report = outreach_report(host->outreach);
        memcpy(vitals->invite, report.invite, INVITE_SIZE);
    }
}

Host *host_create(const ServerDef *def, Transport *transport)
{
    Host *host = memory_allocate(1, sizeof *host);
    host->transport = transport;
    host->server = server_create(def, transport);
    host->recorder = recorder_create(host->server);
    host->vitals.max_players = def->max_players;
    refresh_vitals(host);
    return host;
}

static KeyPair open_key(const FilePath *data_folder, Error *warning)
{
    KeyPair key = server_key_generate();
    if (data_folder != NULL &&
        !(folder_create(data_folder, warning) &&
          server_key_open(path_format("%s/" SERVER_KEY_FILE, data_folder->text).text, &key,
                          warning))) {
        error_prefix(warning, "the server's key cannot be kept, so players will see it change");
    }
    return key;
}

Host *host_listen(const ServerDef *def, const char *bind, uint16_t port,
                  const OutreachDef *outreach_def, const FilePath *data_folder, Error *error)
{
    const uint32_t capacity = server_peer_capacity(def);
    Error warnings[2] = {0};
    Socket *socket = udp_open_port(bind, port, capacity, &warnings[0], error);
    if (socket == NULL) {
        return NULL;
    }
    if (def->threads > 1) {
        udp_socket_allow_thread(socket);
    }
    const intptr_t descriptor = udp_socket_descriptor(socket);
    const KeyPair key = open_key(data_folder, &warnings[1]);
    Outreach *outreach = outreach_create(outreach_def, &key, &socket);
    Transport *transport = listener_create(socket, &key, capacity, error);
    if (transport == NULL) {
        outreach_destroy(outreach);
        return NULL;
    }
    Host *host = host_create(def, transport);
    host->outreach = outreach;
    host->descriptor = descriptor;
    host->address = socket->address;
    host->fingerprint = fingerprint_of(key.public_key);
    queries_answer_on(&host->queries, &host->vitals, transport);
    for (size_t i = 0; i < COUNT_OF(warnings); i++) {
        if (warnings[i].message[0] != '\0') {
            server_log(host->server, "error", "%s", warnings[i].message);
        }
    }
    return host;
}

void host_destroy(Host *host)
{
    recorder_destroy(host->recorder);
    server_destroy(host->server);
    outreach_destroy(host->outreach);
    transport_destroy(host->transport);
    free(host->vitals.players.items);
    free(host);
}

double host_advance(Host *host, double now_s)
{
    Server *server = host->server;
    const uint64_t ticks_before = server_statistics(server).ticks;
    const uint64_t start_ns = uv_hrtime();
    const double next_s = server_advance(server, now_s);
    recorder_update(host->recorder);
    const double spent_s = (double)(uv_hrtime() - start_ns) / 1e9;

    const uint64_t ticks = server_statistics(server).ticks - ticks_before;
    for (uint64_t i = 0; i < ticks; i++) {
        tick_times_add(&host->vitals.tick_times, spent_s / (double)ticks);
        server_note_tick_time(server, spent_s / (double)ticks);
    }
    if (server_statistics(server).ticks - host->vitals.statistics.ticks >= VITALS_INTERVAL_TICKS) {
        refresh_vitals(host);
    }
    return next_s;
}

void host_stop(Host *host, double now_s)
{
    assert(!host->stopping);
    host->stopping = true;
    host->stopped_s = now_s;
    recorder_stop_all(host->recorder);
    server_stop(host->server);
}

bool host_has_finished(const Host *host, double now_s)
{
    return host->stopping && now_s - host->stopped_s >= FAREWELL_S;
}
