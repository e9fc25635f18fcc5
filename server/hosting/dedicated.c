#include "server/hosting/dedicated.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "server/host/host.h"
#include "server/hosting/admin_port.h"
#include "server/hosting/agones.h"
#include "server/hosting/log.h"
#include "server/hosting/pages.h"
#include "server/hosting/results_file.h"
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
    Admin admin;
    AdminQueue commands;
    uv_mutex_t match_lock; /* the admin's */
    Log *log;
    Outlet *output;
    ResultsFile *results;
    Host *host;
    Http *http;
    Agones *agones;
    AdminPort *socket, *console;
    OutreachReport told; /* to the operator */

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
    memcpy(dedicated->admin.invite, report.invite, INVITE_SIZE);
    dedicated->told = report;
}

static double run_ticks(Dedicated *dedicated, double now_s)
{
    Vitals *vitals = &dedicated->host->vitals;
    const uint64_t published_tick = vitals->tick;
    vitals->needs_password = dedicated->admin.settings->server.password != NULL; /* reloadable */
    const double next_s = host_advance(dedicated->host, now_s);
    if (vitals->tick != published_tick) {
        tell_of_outreach(dedicated);
    }
    if (dedicated->http != NULL && vitals->tick != published_tick) {
        http_publish(dedicated->http, vitals);
    }
    return next_s;
}

/* NULL to go on. */
static const char *reason_to_stop(const Dedicated *dedicated, double now_s, bool interrupted)
{
    const HostSettings *settings = dedicated->admin.settings;
    if (interrupted || dedicated->admin.stop_requested) {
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
        host_stop(host, now_s);
        server_log(host->server, "stop",
                   "stopped %s, after %" PRIu64 " ticks in %.2f s, %" PRIu64 " late", reason,
                   statistics.ticks, now_s, statistics.late_ticks);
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

static void log_reload(void *log, bool reloaded, char *reply)
{
    reply[strcspn(reply, "\n")] = '\0';
    log_line(log, reloaded ? "admin" : "error", reply);
    free(reply);
}

static double advance(void *context, double now_s, bool interrupted)
{
    Dedicated *dedicated = context;
    if (signals_take_reload()) {
        admin_queue_submit(&dedicated->commands, "reload", log_reload, dedicated->log);
    }
    admin_acquire(&dedicated->admin);
    const double next_s = advance_match(dedicated, now_s, interrupted);
    admin_release(&dedicated->admin);
    return next_s;
}

/* What the operator asked for by name must work. A default that does not is only a warning, so
 * that a second server, or one with no home folder, still starts. */
static bool open_storage(Dedicated *dedicated, Error *error)
{
    Admin *admin = &dedicated->admin;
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
    dedicated->socket = admin_port_listen(&dedicated->commands, &socket, error);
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
    const Admin *admin = &dedicated->admin;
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
    const Server *server = dedicated->admin.server;
    const ServerDef *def = &dedicated->admin.settings->server;
    char address[ADDRESS_TEXT_SIZE];
    address_text(dedicated->host->address, address);
    server_log(server, "start", "listening on %s: seed %" PRIu64 ", %u asteroids, up to %u players",
               address, def->seed, def->asteroid_count, def->max_players);
    if (dedicated->http != NULL) {
        address_text(http_address, address);
        server_log(server, "start", "serving http://%s/status, /metrics and /healthz", address);
    }
    char fingerprint[FINGERPRINT_TEXT_SIZE];
    fingerprint_text(dedicated->host->fingerprint, fingerprint);
    server_log(server, "start", "the key's fingerprint is %s", fingerprint);
    host_settings_warn(dedicated->admin.settings, server);
    const OutreachDef *outreach = &dedicated->admin.settings->outreach;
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
    if (dedicated->admin.settings->http != NULL) {
        dedicated->http = http_start(&http_address, &SERVER_SITE, &dedicated->host->vitals, error);
    }
    if ((dedicated->admin.settings->http != NULL && dedicated->http == NULL) ||
        !open_storage(dedicated, error) || !start_recording(dedicated, error)) {
        return false;
    }
    dedicated->console = admin_port_read_console(&dedicated->commands, dedicated->output);
    dedicated->agones =
        agones_port != 0 ? agones_create(agones_port, dedicated->admin.server) : NULL;
    greet(dedicated, http_address);
    return true;
}

static bool start_host(Dedicated *dedicated, Error *error)
{
    Admin *admin = &dedicated->admin;
    const HostSettings *settings = admin->settings;
    ServerDef def = settings->server;
    def.log = log_line;
    def.log_context = dedicated->log;
    def.round_ended = results_file_add;
    def.round_context = dedicated->results;
    def.admit = admin_admits;
    def.admit_context = admin;
    dedicated->host = host_listen(&def, settings->bind, (uint16_t)settings->port,
                                  &settings->outreach, &admin->data_folder, error);
    if (dedicated->host == NULL) {
        return false;
    }
    admin->server = dedicated->host->server;
    admin->address = dedicated->host->address;
    admin->fingerprint = dedicated->host->fingerprint;
    admin->recorder = dedicated->host->recorder;
    return true;
}

static bool serve(Dedicated *dedicated, Address http_address, uint16_t agones_port, Error *error)
{
    const bool serves_http = dedicated->admin.settings->http != NULL;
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
    Error unsaved;
    if (!admin_save_bans(&dedicated->admin, &unsaved)) {
        server_log(dedicated->admin.server, "error", "some bans are lost: %s", unsaved.message);
    }
    http_stop(dedicated->http);
    host_destroy(dedicated->host);
    return opened;
}

static bool check_settings(Dedicated *dedicated, Address *http_address, uint64_t *agones_port,
                           Error *error)
{
    const HostSettings *settings = dedicated->admin.settings;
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
    return admin_load_bans(&dedicated->admin, error);
}

int dedicated_run(HostSettings *settings, int argc, char **argv, Error *error)
{
    signals_ignore_mishaps();
    signals_catch_reload();
    signals_exit_on_stop();
    Dedicated dedicated = {.admin = {.settings = settings,
                                     .argc = argc,
                                     .argv = argv,
                                     .data_folder = host_data_folder(settings),
                                     .lock = &dedicated.match_lock},
                           .commands.admin = &dedicated.admin,
                           .log = log_create((LogFormat)settings->log_format),
                           .output = outlet_create(STDOUT_FILENO)};
    if (uv_mutex_init(&dedicated.match_lock) != 0) {
        abort();
    }
    dedicated.results = results_file_create(&dedicated.admin.data_folder, RESULTS_FILE_LIMIT,
                                            (EventLog){log_line, dedicated.log});
    Address http_address = {0};
    uint64_t agones_port = 0;
    int status = EXIT_USAGE;
    if (check_settings(&dedicated, &http_address, &agones_port, error)) {
        status = serve(&dedicated, http_address, (uint16_t)agones_port, error) ? EXIT_SUCCESS
                                                                               : EXIT_FAILURE;
    }
    signals_catch_stop();
    results_file_destroy(dedicated.results);
    outlet_destroy(dedicated.output);
    log_destroy(dedicated.log);
    admin_free(&dedicated.admin);
    uv_mutex_destroy(&dedicated.match_lock);
    return status;
}
