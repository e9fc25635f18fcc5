#include "server/hosting/host.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <uv.h>

#include "server/hosting/admin_port.h"
#include "server/hosting/agones.h"
#include "server/hosting/http.h"
#include "server/hosting/log.h"
#include "server/status/announce.h"
#include "server/status/queries.h"
#include "shared/platform/loop/loop.h"

#define FAREWELL_S 0.3         /* it runs on this long, so that a lost farewell can be sent again */
#define AGONES_FAREWELL_S 60.0 /* how long it waits for the SIGTERM that follows /shutdown */

enum {
    VITALS_INTERVAL_TICKS = 6
};

typedef struct {
    Admin admin;
    Log *log;
    Transport *transport;
    Vitals vitals;
    Queries queries;
    Http *http;
    Agones *agones;
    AdminPort *socket, *console;
    uv_signal_t hang_up;

    double occupied_s; /* when there was last a person; 0 for never */
    bool stopping;
    double stopped_s;
} Host;

static void refresh_vitals(Host *host)
{
    Vitals *vitals = &host->vitals;
    const ServerDef *def = &host->admin.settings->server;
    const RecorderStatus recorder = recorder_status(host->admin.recorder);
    vitals_take(vitals, host->admin.server);
    vitals->max_players = def->max_players;
    vitals->needs_password = def->password != NULL;
    vitals->traffic = host->transport->traffic(host->transport);
    vitals->recorded_bytes = recorder.bytes;
    vitals->failed_recordings = recorder.failures;
    vitals->taken_ns = uv_hrtime();
    if (host->http != NULL) {
        http_publish(host->http, vitals);
    }
}

static double run_ticks(Host *host, double now_s)
{
    Server *server = host->admin.server;
    const uint64_t before = server_statistics(server).ticks;
    const uint64_t start_ns = uv_hrtime();
    const double next_s = server_advance(server, now_s);
    recorder_update(host->admin.recorder);
    const uint64_t ticks = server_statistics(server).ticks - before;
    const double spent_s = (double)(uv_hrtime() - start_ns) / 1e9;
    for (uint64_t i = 0; i < ticks; i++) {
        tick_times_add(&host->vitals.tick_times, spent_s / (double)ticks);
        server_note_tick_time(server, spent_s / (double)ticks);
    }
    if (server_world(server)->tick - host->vitals.tick >= VITALS_INTERVAL_TICKS) {
        refresh_vitals(host);
    }
    return next_s;
}

/* NULL to go on. */
static const char *reason_to_stop(const Host *host, double now_s, bool interrupted)
{
    const HostSettings *settings = host->admin.settings;
    if (interrupted || host->admin.stop_requested) {
        return interrupted ? "on a signal" : "by the operator";
    }
    if (settings->duration_s > 0 && now_s >= settings->duration_s) {
        return "at the end of its duration";
    }
    const bool deserted = settings->empty_limit_s > 0 && host->occupied_s > 0 &&
                          now_s - host->occupied_s >= settings->empty_limit_s;
    return deserted ? "because everyone has left" : NULL;
}

static void close_ports(Host *host)
{
    admin_port_close(host->socket);
    admin_port_close(host->console);
    agones_close(host->agones);
    uv_close((uv_handle_t *)&host->hang_up, NULL);
}

static double advance(void *context, double now_s, bool interrupted)
{
    Host *host = context;
    Server *server = host->admin.server;
    const char *reason = host->stopping ? NULL : reason_to_stop(host, now_s, interrupted);
    if (reason != NULL) {
        const ServerStatistics statistics = server_statistics(server);
        recorder_stop_all(host->admin.recorder);
        server_stop(server);
        server_log(server, "stop",
                   "stopped %s, after %" PRIu64 " ticks in %.2f s, %" PRIu64 " late", reason,
                   statistics.ticks, now_s, statistics.late_ticks);
        host->stopping = true;
        host->stopped_s = now_s;
    }
    /* Kubernetes would restart a container that exited by itself. */
    const double linger_s = host->agones != NULL && !interrupted ? AGONES_FAREWELL_S : FAREWELL_S;
    if (host->stopping && now_s - host->stopped_s >= linger_s) {
        close_ports(host);
        return LOOP_DONE;
    }
    host->occupied_s = host->vitals.people > 0 ? now_s : host->occupied_s;
    if (host->agones != NULL) {
        const AgonesState running = host->occupied_s > 0 ? AGONES_ALLOCATED : AGONES_READY;
        agones_update(host->agones, host->stopping ? AGONES_SHUTDOWN : running, now_s);
    }
    return run_ticks(host, now_s);
}

static void on_hang_up(uv_signal_t *handle, int number)
{
    (void)number;
    Host *host = handle->data;
    char *reply = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&reply, &size);
    const bool reloaded = admin_execute(&host->admin, "reload", out);
    fclose(out);
    reply[strcspn(reply, "\n")] = '\0';
    log_line(host->log, reloaded ? "admin" : "error", reply);
    free(reply);
}

/* What the operator asked for by name must work. A default that does not is only a warning, so
 * that a second server, or one with no home folder, still starts. */
static bool open_storage(Host *host, Error *error)
{
    Admin *admin = &host->admin;
    const HostSettings *settings = admin->settings;
    const FilePath socket = host_admin_socket(settings);
    if (!folder_create(&admin->data_folder, error) ||
        !folder_check_writable(&admin->data_folder, error)) {
        error_prefix(error, "the data folder is not writable");
        if (settings->data_dir != NULL) {
            return false;
        }
        server_log(admin->server, "error", "%s; bans will not be kept", error->message);
    }
    host->socket = admin_port_listen(admin, &socket, error);
    if (host->socket == NULL && settings->admin_socket == NULL) {
        server_log(admin->server, "error", "%s; give this server its own --admin-socket",
                   error->message);
    }
    return host->socket != NULL || settings->admin_socket == NULL;
}

static bool start_recording(Host *host, Error *error)
{
    const Admin *admin = &host->admin;
    const HostSettings *settings = admin->settings;
    const FilePath folder = path_format("%s/replays", admin->data_folder.text);
    const FilePath file = path_format("%s", settings->record != NULL ? settings->record : "");
    return (!settings->record_rounds ||
            recorder_keep_rounds(admin->recorder, &folder,
                                 settings->record_limit_mb * UINT64_C(1000000), error)) &&
           (settings->record == NULL || recorder_start(admin->recorder, &file, error));
}

static void greet(Host *host, UdpAddress http_address)
{
    const Server *server = host->admin.server;
    const ServerDef *def = &host->admin.settings->server;
    char address[UDP_ADDRESS_TEXT_SIZE];
    udp_address_text(udp_local_address(host->transport), address);
    server_log(server, "start", "listening on %s: seed %" PRIu64 ", %u asteroids, up to %u players",
               address, def->seed, def->asteroid_count, def->max_players);
    if (host->http != NULL) {
        udp_address_text(http_address, address);
        server_log(server, "start", "serving http://%s/status, /metrics and /healthz", address);
    }
    Error warning;
    if (!udp_check_buffer(host->transport, &warning)) {
        log_line(host->log, "error", warning.message);
    }
    announce_addresses(udp_local_address(host->transport), stdout);
}

/* The recording comes last, so that a failed start leaves no file in the next one's way. */
static bool open_services(Host *host, UdpAddress http_address, uint16_t agones_port, Error *error)
{
    refresh_vitals(host);
    queries_answer_on(&host->queries, &host->vitals, host->transport);
    if (host->admin.settings->http != NULL) {
        host->http = http_start(&http_address, &host->vitals, error);
    }
    if ((host->admin.settings->http != NULL && host->http == NULL) || !open_storage(host, error) ||
        !start_recording(host, error)) {
        return false;
    }
    host->console = admin_port_read_console(&host->admin);
    host->agones = agones_port != 0 ? agones_create(agones_port, host->admin.server) : NULL;
    greet(host, http_address);
    return true;
}

static bool serve(Host *host, UdpAddress http_address, uint16_t agones_port, Error *error)
{
    Admin *admin = &host->admin;
    ServerDef def = admin->settings->server;
    def.log = log_line;
    def.log_context = host->log = log_create((LogFormat)admin->settings->log_format);
    def.admit = admin_admits;
    def.admit_context = admin;
    admin->server = server_create(&def, host->transport);
    admin->recorder = recorder_create(admin->server);
    uv_signal_init(uv_default_loop(), &host->hang_up);
    host->hang_up.data = host;
    uv_signal_start(&host->hang_up, on_hang_up, SIGHUP);

    const bool opened = open_services(host, http_address, agones_port, error);
    if (opened) {
        loop_run(advance, host);
    } else {
        close_ports(host);
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    }
    http_stop(host->http);
    recorder_destroy(admin->recorder);
    server_destroy(admin->server);
    log_destroy(host->log);
    free(host->vitals.players.items);
    return opened;
}

static bool check_settings(Host *host, UdpAddress *http_address, uint64_t *agones_port,
                           Error *error)
{
    const HostSettings *settings = host->admin.settings;
    const char *sidecar = getenv("AGONES_SDK_HTTP_PORT");
    if (!udp_resolve_host(settings->bind, &(UdpAddress){0}, error)) {
        return error_prefix(error, "bind");
    }
    if (settings->http != NULL && !http_parse_address(settings->http, http_address, error)) {
        return error_prefix(error, "http");
    }
    if (sidecar != NULL && !parse_whole_number(sidecar, 1, UINT16_MAX, agones_port, error)) {
        return error_prefix(error, "AGONES_SDK_HTTP_PORT");
    }
    return admin_load_bans(&host->admin, error);
}

int host_match(HostSettings *settings, int argc, char **argv, Error *error)
{
    /* A closed log, a file at its size limit or a lost terminal must not end the match. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGTTIN, SIG_IGN);
    loop_hold_signals();
    Host host = {.admin = {.settings = settings,
                           .argc = argc,
                           .argv = argv,
                           .data_folder = host_data_folder(settings)}};
    UdpAddress http_address = {0};
    uint64_t agones_port = 0;
    int status = EXIT_USAGE;
    if (check_settings(&host, &http_address, &agones_port, error)) {
        host.transport = udp_listen(settings->bind, (uint16_t)settings->port,
                                    server_peer_capacity(&settings->server), error);
        status = host.transport != NULL && serve(&host, http_address, (uint16_t)agones_port, error)
                     ? EXIT_SUCCESS
                     : EXIT_FAILURE;
    }
    if (host.transport != NULL) {
        transport_destroy(host.transport);
    }
    free(host.admin.bans.items);
    host_settings_destroy(host.admin.settings);
    return status;
}
