#include "server/hub/hub_command.h"

#include <string.h>
#include <time.h>
#include <uv.h>

#include "protocol/datagram/interfaces.h"
#include "protocol/datagram/udp_socket.h"
#include "protocol/transport/udp.h"
#include "server/admin/access_list.h"
#include "server/hosting/log.h"
#include "server/hub/hub.h"
#include "server/hub/hub_pages.h"
#include "server/hub/hub_survey.h"
#include "server/tools/output.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/loop/descriptors.h"
#include "shared/platform/loop/loop.h"
#include "shared/platform/process/signals.h"

#define NAME "dogfight-server hub"
#define BAN_FILE "hub-bans.ini"
#define TENDING_INTERVAL_S 0.1
#define GIGABYTE UINT64_C(1000000000)

enum {
    MOST_SERVERS = 20000,
    USUAL_DESCRIPTORS = 32,
};

typedef struct {
    HubDef def;
    const char *bind, *http, *data_dir, *place, *survey;
    uint32_t port, daily_gigabytes;
    double duration_s;
    int log_format;
} HubSettings;

typedef struct {
    HubSettings settings;
    Address http_address;
    FilePath ban_file;
    AccessList bans;
    Log *log;
    Hub *hub;
    Http *http;
    uv_poll_t arrivals;
} HubProgram;

static bool read_flags(HubSettings *settings, int argc, char **argv, int *status)
{
    HubDef *def = &settings->def;
    const Option options[] = {
        {"bind", "ADDR", "address to listen on; :: is all, IPv4 and IPv6", .text = &settings->bind,
         .fallback = "::"},
        {"port", "N", "UDP port; 0 takes a free one", .count = &settings->port, .max = UINT16_MAX,
         .fallback = "27991"},
        {"address", "HOST:PORT", "the hub's name in invites; else what each server calls it",
         .text = &settings->place},
        {"http", "ADDR:PORT", "serve /servers, /metrics and /healthz there",
         .text = &settings->http},
        {"data-dir", "DIR", "holds " BAN_FILE ", in place of the user's data folder",
         .text = &settings->data_dir},
        {"duration", "T", "stop after this long: 90, 90s, 10m, 24h; 0 for never",
         .duration_s = &settings->duration_s, .may_be_zero = true},
        {"max-servers", "N", "most servers", .count = &def->max_servers, .min = 1,
         .max = MOST_SERVERS, .fallback = "2000"},
        {"servers-per-address", "N", "most from one address", .count = &def->servers_per_address,
         .min = 1, .max = MOST_SERVERS, .fallback = "32"},
        {"max-relayed", "N", "most relayed players; 0 for no relay", .count = &def->relay.circuits,
         .max = MAX_CIRCUITS, .fallback = "256"},
        {"relayed-per-address", "N", "most to one host, or from one address",
         .count = &def->relay.share, .min = 1, .max = MAX_CIRCUITS_PER_SERVER, .fallback = "32"},
        {"relay-rate", "KBIT", "kbit/s each way for each player",
         .count = &def->relay.kbit_per_second, .min = 8, .unit = "kbit/s", .fallback = "400"},
        {"relay-budget", "GB", "gigabytes to relay in a day", .count = &settings->daily_gigabytes,
         .min = 1, .unit = "GB", .fallback = "30"},
        {"log-format", "FORMAT", "text or json", .choice = &settings->log_format,
         .choices = LOG_FORMAT_NAMES, .fallback = "text"},
        {"list", "HOST:PORT", "print that hub's matches and exit; with 1 if it does not answer",
         .text = &settings->survey},
    };
    const Command command = {
        .name = NAME,
        .version = DOGFIGHT_VERSION,
        .summary = "Lists public matches, introduces players to hosts that have no open port, and\n"
                   "relays for those who cannot meet directly.",
        .options = options,
        .option_count = COUNT_OF(options)};
    return command_start(&command, argc, argv, status);
}

static bool is_given(const char *text)
{
    return text != NULL && text[0] != '\0';
}

static bool check_settings(HubProgram *program, Error *error)
{
    HubSettings *settings = &program->settings;
    if (!address_resolve_host(settings->bind, &(Address){0}, error)) {
        return error_prefix(error, "--bind");
    }
    if (is_given(settings->place) && option_means_off(settings->place)) {
        return error_set(error, "--address: expected the hub's name; for none, leave the flag out");
    }
    if (is_given(settings->place) &&
        !place_parse_own(settings->place, settings->def.place, error)) {
        return error_prefix(error, "--address");
    }
    if (is_given(settings->http) &&
        !http_parse_address(settings->http, &program->http_address, error)) {
        return error_prefix(error, "--http");
    }
    settings->def.relay.daily_bytes = settings->daily_gigabytes * GIGABYTE;
    const char *named =
        is_given(settings->data_dir) ? settings->data_dir : getenv("DOGFIGHT_DATA_DIR");
    const FilePath folder = is_given(named) ? path_expand_home(named) : data_folder();
    if (is_given(settings->data_dir) && !folder_exists(&folder)) {
        return error_set(error, "--data-dir: there is no folder %s", folder.text);
    }
    program->ban_file = path_format("%s/" BAN_FILE, folder.text);
    return access_list_load(&program->bans, &program->ban_file, error);
}

static bool is_banned(void *context, const uint8_t key[NOISE_KEY_SIZE], Address address)
{
    return access_list_find(&((HubProgram *)context)->bans, key, address, time(NULL)) != NULL;
}

static void log_event(void *context, const char *event, const char *line, json_t *fields)
{
    log_write(((HubProgram *)context)->log, event, line, fields);
}

static void log_address(HubProgram *program, const char *before, Address address, const char *after)
{
    char text[ADDRESS_TEXT_SIZE];
    char line[2 * ADDRESS_TEXT_SIZE];
    address_text(address, text);
    snprintf(line, sizeof line, "%s%s%s", before, text, after);
    log_line(program->log, "start", line);
}

static void on_arrival(uv_poll_t *arrivals, int status, int events)
{
    (void)status, (void)events;
    hub_serve(arrivals->data);
}

static double tend(void *context, double now_s, bool interrupted)
{
    HubProgram *program = context;
    const double duration_s = program->settings.duration_s;
    if (interrupted || (duration_s > 0 && now_s >= duration_s)) {
        log_line(program->log, "stop",
                 interrupted ? "stopped on a signal" : "stopped at the end of its duration");
        uv_close((uv_handle_t *)&program->arrivals, NULL);
        return LOOP_DONE;
    }
    if (signals_take_reload()) {
        Error error;
        const bool loaded = access_list_load(&program->bans, &program->ban_file, &error);
        log_line(program->log, loaded ? "admin" : "error",
                 loaded ? "read " BAN_FILE " again" : error.message);
    }
    hub_tend(program->hub);
    if (program->http != NULL) {
        http_publish(program->http, program->hub);
    }
    return now_s + TENDING_INTERVAL_S;
}

static void run(HubProgram *program, const Socket *socket)
{
    log_address(program, "listening on ", socket->address, "");
    if (program->http != NULL) {
        log_address(program, "serving http://", program->http_address,
                    "/servers, /metrics and /healthz");
    }
    char own[ADDRESS_TEXT_SIZE];
    const Address shared = address_to_share(socket->address);
    address_text(shared, own);
    const char *place = program->settings.def.place;
    if (place[0] == '\0' && address_range(shared) != RANGE_INTERNET) {
        log_address(program, "", shared,
                    " is not public; give the hub's public name with --address");
    }
    printf("Host with: dogfight-server --hub %s\n", place[0] != '\0' ? place : own);
    fflush(stdout);

    uv_poll_init_socket(uv_default_loop(), &program->arrivals,
                        (uv_os_sock_t)udp_socket_descriptor(socket));
    program->arrivals.data = program->hub;
    uv_poll_start(&program->arrivals, UV_READABLE, on_arrival);
    loop_run(tend, program);
}

static bool serve(HubProgram *program, Error *error)
{
    HubSettings *settings = &program->settings;
    Error warning;
    Socket *socket = descriptors_reserve(USUAL_DESCRIPTORS + HTTP_MAX_CONNECTIONS, error)
                         ? udp_open_port(settings->bind, (uint16_t)settings->port,
                                         settings->def.relay.circuits, &warning, error)
                         : NULL;
    if (socket == NULL) {
        return false;
    }
    if (warning.message[0] != '\0') {
        log_line(program->log, "error", warning.message);
    }
    if (settings->def.place[0] != '\0' && socket->address.port != DEFAULT_HUB_PORT &&
        !place_add_port(settings->def.place, socket->address.port, error)) {
        socket->destroy(socket);
        return error_prefix(error, "--address");
    }
    settings->def.is_banned = is_banned;
    settings->def.log = log_event;
    settings->def.context = program;
    program->hub = hub_create(&settings->def, socket);
    if (is_given(settings->http)) {
        program->http = http_start(&program->http_address, &HUB_SITE, program->hub, error);
    }
    const bool started = !is_given(settings->http) || program->http != NULL;
    if (started) {
        run(program, socket);
    }
    http_stop(program->http);
    hub_destroy(program->hub);
    return started;
}

int hub_main(int argc, char **argv)
{
    HubProgram program = {0};
    int status = EXIT_SUCCESS;
    Error error;
    if (!read_flags(&program.settings, argc, argv, &status)) {
        return status;
    }
    if (program.settings.survey != NULL) {
        return hub_survey(program.settings.survey, stdout, &error)
                   ? output_finish(NAME)
                   : command_fail(NAME, EXIT_FAILURE, &error);
    }
    if (!check_settings(&program, &error)) {
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    signals_ignore_mishaps();
    signals_catch_reload();
    signals_catch_stop();
    program.log = log_create((LogFormat)program.settings.log_format);
    const bool served = serve(&program, &error);
    log_destroy(program.log);
    access_list_free(&program.bans);
    return served ? EXIT_SUCCESS : command_fail(NAME, EXIT_FAILURE, &error);
}
