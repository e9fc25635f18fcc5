#include "server/hosting/dedicated.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "server/core/running.h"
#include "server/host/host.h"
#include "server/hosting/admin_port.h"
#include "server/hosting/agones.h"
#include "server/hosting/leaderboard_page.h"
#include "server/hosting/log.h"
#include "server/hosting/pages.h"
#include "server/hosting/results_file.h"
#include "server/ladder/sqlite/sqlite_store.h"
#include "server/status/announce.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/loop/descriptors.h"
#include "shared/platform/loop/loop.h"
#include "shared/platform/process/signals.h"

#define AGONES_FAREWELL_S 60.0 /* how long it waits for the SIGTERM that follows /shutdown */

enum {
    USUAL_DESCRIPTORS = 32 /* sockets, recordings and a few admin callers */
};

typedef struct {
    Admin *admin;
    Log *log;
    Outlet *output;
    ResultsFile *results;
    Ladder *ladder; /* NULL if it is turned off */
    Host *host;
    Site site;
    Http *http;
    Agones *agones;
    AdminPort *socket, *console;
    OutreachReport told; /* to the operator */

    bool restarts;
    double occupied_s; /* when there was last a person, or Agones promised one; 0 for never */
} Dedicated;

static void tell_news(const Server *server, const char *event, const News *news, const News *told)
{
    if (news->kind > NEWS_AWAITED && strcmp(news->text, told->text) != 0) {
        server_log(server, news->kind == NEWS_GOOD ? event : "error", "%s", news->text);
    }
}

static void tell_of_outreach(Dedicated *dedicated)
{
    const OutreachReport report = outreach_report(dedicated->host->outreach);
    tell_news(dedicated->host->server, "router", &report.router, &dedicated->told.router);
    tell_news(dedicated->host->server, "hub", &report.hub, &dedicated->told.hub);
    if (report.invite[0] != '\0' && strcmp(report.invite, dedicated->told.invite) != 0) {
        char line[INVITE_SIZE + 16];
        snprintf(line, sizeof line, "Invite: %s\n", report.invite);
        outlet_put(dedicated->output, line);
    }
    dedicated->told = report;
}

static double run_ticks(Dedicated *dedicated, double now_s)
{
    Vitals *vitals = &dedicated->host->vitals;
    const uint64_t published_tick = vitals->statistics.ticks;
    Server *server = dedicated->host->server;
    const uint64_t ticks_before = server_statistics(server).ticks;
    const double next_s = host_advance(dedicated->host, now_s);
    if (vitals->statistics.ticks != published_tick) {
        tell_of_outreach(dedicated);
    }
    if (dedicated->http != NULL && vitals->statistics.ticks != published_tick) {
        http_publish(dedicated->http, vitals);
    }
    /* Only a tick reads the socket, so without one whatever woke it is still there. */
    const double latest_s =
        server_statistics(server).ticks > ticks_before ? server_doze(server) : next_s;
    return latest_s > next_s && loop_wake_for(dedicated->host->descriptor) ? latest_s : next_s;
}

/* NULL to go on. */
static const char *reason_to_stop(const Dedicated *dedicated, double now_s, bool interrupted)
{
    const HostSettings *settings = dedicated->admin->settings;
    if (interrupted || dedicated->admin->stop_requested) {
        return interrupted ? "on a signal" : "by the operator";
    }
    if (settings->duration_s > 0 && now_s >= settings->duration_s) {
        return "at the end of its duration";
    }
    const bool deserted = settings->empty_limit_s > 0 && dedicated->occupied_s > 0 &&
                          now_s - dedicated->occupied_s >= settings->empty_limit_s;
    return deserted ? "because everyone has left" : NULL;
}

static void close_ports(Dedicated *dedicated)
{
    admin_port_close(dedicated->socket);
    admin_port_close(dedicated->console);
    agones_close(dedicated->agones);
}

static double advance_match(Dedicated *dedicated, double now_s, bool interrupted)
{
    Host *host = dedicated->host;
    const char *reason = host->stopping ? NULL : reason_to_stop(dedicated, now_s, interrupted);
    if (reason != NULL) {
        const ServerStatistics statistics = server_statistics(host->server);
        const Shutdown *shutdown = &server_running(host->server)->shutdown;
        dedicated->restarts = shutdown->due && shutdown->plan.restarts;
        host_stop(host, now_s);
        server_log_fields(host->server, "stop",
                          json_pack("{ss sI sI sf}", "why", reason, "ticks",
                                    (json_int_t)statistics.ticks, "late_ticks",
                                    (json_int_t)statistics.late_ticks, "seconds", now_s),
                          "stopped %s, after %" PRIu64 " ticks in %.2f s, %" PRIu64 " late%s",
                          reason, statistics.ticks, now_s, statistics.late_ticks,
                          dedicated->restarts ? "; it is to be restarted" : "");
    }
    /* Kubernetes would restart a container that exited by itself. */
    const bool awaits_signal =
        dedicated->agones != NULL && !interrupted && now_s - host->stopped_s < AGONES_FAREWELL_S;
    if (host_has_finished(host, now_s) && !awaits_signal) {
        close_ports(dedicated);
        return LOOP_DONE;
    }
    dedicated->occupied_s = host->vitals.people > 0 ? now_s : dedicated->occupied_s;
    if (dedicated->agones != NULL) {
        if (dedicated->occupied_s == 0 && agones_has_allocated(dedicated->agones)) {
            dedicated->occupied_s = now_s; /* its players may never come */
        }
        const AgonesState running = dedicated->occupied_s > 0 ? AGONES_ALLOCATED : AGONES_READY;
        agones_update(dedicated->agones, host->stopping ? AGONES_SHUTDOWN : running, now_s);
    }
    return run_ticks(dedicated, now_s);
}

static void log_reload(void *log, const AdminCaller *caller, bool reloaded, char *reply)
{
    (void)caller;
    reply[strcspn(reply, "\n")] = '\0';
    log_line(log, reloaded ? "admin" : "error", reply);
    free(reply);
}

static double advance(void *context, double now_s, bool interrupted)
{
    Dedicated *dedicated = context;
    if (signals_take_reload()) {
        admin_submit(dedicated->admin, &ADMIN_CONSOLE, "reload", log_reload, dedicated->log);
    }
    admin_acquire(dedicated->admin);
    const double next_s = advance_match(dedicated, now_s, interrupted);
    admin_release(dedicated->admin);
    return next_s;
}

/* What the operator asked for by name must work. A default that does not is only a warning, so
 * that a second server, or one with no home folder, still starts. */
static bool open_storage(Dedicated *dedicated, Error *error)
{
    Admin *admin = dedicated->admin;
    const HostSettings *settings = admin->settings;
    const FilePath socket = host_admin_socket(settings);
    if (!folder_create(&admin->data_folder, error) ||
        !folder_check_writable(&admin->data_folder, error)) {
        error_prefix(error, "the data folder is not writable");
        if (settings->data_dir != NULL) {
            return false;
        }
        server_log(admin->server, "error", "%s; bans will not be kept, nor results",
                   error->message);
    }
    dedicated->socket = admin_port_listen(dedicated->admin, &socket, error);
    if (dedicated->socket == NULL && settings->admin_socket == NULL) {
        server_log(admin->server, "error", "%s; give this server its own --admin-socket",
                   error->message);
    }
    return dedicated->socket != NULL || settings->admin_socket == NULL;
}

/* A restart finds the last run's recording in its way: final.replay then gives final_2.replay. */
static FilePath spare_old_file(const char *name)
{
    const FilePath path = path_format("%s", name);
    const char *dot = strrchr(path_file_name(&path), '.');
    const char *ending = dot != NULL ? dot : "";
    const FilePath stem = path_format("%.*s", (int)(strlen(path.text) - strlen(ending)), name);
    return file_is_regular(&path) ? path_unused(&stem, ending) : path;
}

static bool start_recording(Dedicated *dedicated, Error *error)
{
    const Admin *admin = dedicated->admin;
    const HostSettings *settings = admin->settings;
    const FilePath folder = path_format("%s/replays", admin->data_folder.text);
    const FilePath file = spare_old_file(settings->record != NULL ? settings->record : "");
    return (!settings->record_rounds ||
            recorder_keep_rounds(admin->recorder, &folder,
                                 settings->record_limit_mb * UINT64_C(1000000), error)) &&
           (settings->record == NULL || recorder_start(admin->recorder, &file, error));
}

static void greet(Dedicated *dedicated, Address http_address)
{
    const Server *server = dedicated->admin->server;
    const ServerDef *def = &dedicated->admin->settings->server;
    char address[ADDRESS_TEXT_SIZE];
    address_text(dedicated->host->address, address);
    char seed[24]; /* as text, since many readers of JSON keep only 53 bits */
    snprintf(seed, sizeof seed, "%" PRIu64, def->seed);
    json_t *fields =
        json_pack("{ss ss ss sI sI sI}", "listen", address, "version", DOGFIGHT_VERSION, "seed",
                  seed, "asteroids", (json_int_t)def->asteroid_count, "max_players",
                  (json_int_t)def->max_players, "threads", (json_int_t)def->threads);
    server_log_fields(server, "start", fields,
                      "listening on %s: seed %s, %u asteroids, up to %u players", address, seed,
                      def->asteroid_count, def->max_players);
    if (dedicated->http != NULL) {
        address_text(http_address, address);
        server_log_fields(server, "start", json_pack("{ss}", "http", address),
                          "serving http://%s/status, /metrics and /healthz", address);
    }
    char fingerprint[FINGERPRINT_TEXT_SIZE];
    fingerprint_text(dedicated->host->fingerprint, fingerprint);
    server_log_fields(server, "start", json_pack("{ss}", "fingerprint", fingerprint),
                      "the key's fingerprint is %s", fingerprint);
    host_settings_warn(dedicated->admin->settings, server);
    const OutreachDef *outreach = &dedicated->admin->settings->outreach;
    MemoryStream invitation;
    announce_addresses(dedicated->host->address, dedicated->host->fingerprint,
                       outreach->maps_port || outreach->hub[0] != '\0',
                       memory_stream_open(&invitation));
    outlet_put(dedicated->output, memory_stream_close(&invitation));
    free(invitation.text);
}

/* The recording comes last, so that a failed start leaves no file in the next one's way. */
static bool open_services(Dedicated *dedicated, Address http_address, uint16_t agones_port,
                          Error *error)
{
    if (dedicated->admin->settings->http != NULL) {
        dedicated->site = SERVER_SITE;
        dedicated->site.query_page = leaderboard_page(dedicated->ladder);
        dedicated->http =
            http_start(&http_address, &dedicated->site, &dedicated->host->vitals, error);
    }
    if ((dedicated->admin->settings->http != NULL && dedicated->http == NULL) ||
        !open_storage(dedicated, error) || !start_recording(dedicated, error)) {
        return false;
    }
    dedicated->console = admin_port_read_console(dedicated->admin, dedicated->output);
    dedicated->agones =
        agones_port != 0 ? agones_create(agones_port, dedicated->admin->server) : NULL;
    greet(dedicated, http_address);
    return true;
}

static void keep_round(void *context, const RoundReport *report, const PlayerList *players)
{
    Dedicated *dedicated = context;
    results_file_add(dedicated->results, report, players);
    if (dedicated->ladder != NULL) {
        ladder_add_round(dedicated->ladder, report, players);
    }
}

static bool start_host(Dedicated *dedicated, Error *error)
{
    Admin *admin = dedicated->admin;
    const HostSettings *settings = admin->settings;
    ServerDef def = settings->server;
    def.log = log_write;
    def.log_context = dedicated->log;
    def.round_ended = keep_round;
    def.round_context = dedicated;
    dedicated->host = host_listen(&def, settings->bind, (uint16_t)settings->port,
                                  &settings->outreach, &admin->data_folder, error);
    if (dedicated->host == NULL) {
        return false;
    }
    if (settings->leaderboard) {
        admin->ladder = dedicated->ladder =
            ladder_create(sqlite_store_create(&admin->data_folder, LADDER_MOST_PLAYERS),
                          (EventLog){log_write, dedicated->log});
    }
    admin_attach_host(admin, dedicated->host);
    return true;
}

static bool serve(Dedicated *dedicated, Address http_address, uint16_t agones_port, Error *error)
{
    const bool serves_http = dedicated->admin->settings->http != NULL;
    if (!descriptors_reserve(USUAL_DESCRIPTORS + (serves_http ? HTTP_MAX_CONNECTIONS : 0), error) ||
        !start_host(dedicated, error)) {
        return false;
    }
    signals_catch_stop();

    const bool opened = open_services(dedicated, http_address, agones_port, error);
    if (opened) {
        loop_run(advance, dedicated);
    } else {
        close_ports(dedicated);
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    }
    http_stop(dedicated->http);
    return opened;
}

static bool check_settings(Dedicated *dedicated, Address *http_address, uint64_t *agones_port,
                           Error *error)
{
    const HostSettings *settings = dedicated->admin->settings;
    const char *sidecar = getenv("AGONES_SDK_HTTP_PORT");
    if (!address_resolve_host(settings->bind, &(Address){0}, error)) {
        return error_prefix(error, "bind");
    }
    if (settings->http != NULL && !http_parse_address(settings->http, http_address, error)) {
        return error_prefix(error, "http");
    }
    if (sidecar != NULL && !parse_whole_number(sidecar, 1, UINT16_MAX, agones_port, error)) {
        return error_prefix(error, "AGONES_SDK_HTTP_PORT");
    }
    return admin_load(dedicated->admin, error);
}

int dedicated_run(HostSettings *settings, int argc, char **argv, Error *error)
{
    signals_ignore_mishaps();
    signals_catch_reload();
    signals_exit_on_stop();
    const FilePath folder = host_data_folder(settings);
    Dedicated dedicated = {
        .admin = admin_create(&(AdminDef){settings, argc, argv, &folder, .threaded = true}),
        .log = log_create((LogFormat)settings->log_format),
        .output = outlet_create(STDOUT_FILENO)};
    dedicated.results =
        results_file_create(&folder, RESULTS_FILE_LIMIT, (EventLog){log_write, dedicated.log});
    Address http_address = {0};
    uint64_t agones_port = 0;
    int status = EXIT_USAGE;
    if (check_settings(&dedicated, &http_address, &agones_port, error)) {
        status = serve(&dedicated, http_address, (uint16_t)agones_port, error) ? EXIT_SUCCESS
                                                                               : EXIT_FAILURE;
    }
    signals_catch_stop();
    admin_destroy(dedicated.admin);
    if (dedicated.host != NULL) {
        host_destroy(dedicated.host);
    }
    ladder_destroy(dedicated.ladder);
    results_file_destroy(dedicated.results);
    outlet_destroy(dedicated.output);
    log_destroy(dedicated.log);
    return dedicated.restarts ? EXIT_RESTART : status;
}
