#include "server/hosting/admin.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "protocol/replay/block.h"
#include "protocol/wire/text.h"
#include "server/hosting/words.h"
#include "server/record/round_files.h"
#include "server/status/announce.h"
#include "server/status/vitals.h"
#include "shared/platform/cli/nearest.h"

void admin_free(Admin *admin)
{
    host_settings_destroy(admin->settings);
    bans_free(&admin->bans);
    free(admin->unsaved.items);
}

void admin_acquire(Admin *admin)
{
    if (admin->lock != NULL) {
        uv_mutex_lock(admin->lock);
    }
}

void admin_release(Admin *admin)
{
    if (admin->lock != NULL) {
        uv_mutex_unlock(admin->lock);
    }
}

static bool status(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)arguments, (void)error;
    Vitals vitals = {0};
    vitals_take(&vitals, admin->server);
    size_t resident = 0;
    uv_resident_set_memory(&resident);
    const RecorderStatus recorder = recorder_status(admin->recorder);
    fprintf(reply,
            "name: %s\nplayers: %u of %u, and %u bots\nround: %u, %s, %s\ntick: %" PRIu64
            "\nlate ticks: %" PRIu64 "\nmemory: %zu kB\nrecording: %s\n",
            vitals.name, vitals.people, admin->settings->server.max_players, vitals.bots,
            vitals.report.round.number, MODE_NAMES[vitals.report.rules.mode],
            PHASE_NAMES[vitals.report.round.phase], vitals.tick, vitals.statistics.late_ticks,
            resident / 1000,
            recorder.path != NULL ? recorder.path : (recorder.rounds ? "each round" : "no"));
    fprintf(reply, "ships: %s rules, class %s, cost up to %u, parts up to %u\n",
            RULE_SET_NAMES[vitals.rule_set], vitals.ship_class != NULL ? vitals.ship_class : "none",
            vitals.max_cost, vitals.max_parts);
    for (uint32_t i = 0; i < vitals.players.count; i++) {
        const PlayerReport *player = &vitals.players.items[i];
        if (!player->bot && !player->encrypted) {
            fprintf(reply, "not encrypted: %u, %s\n", player->number, player->name);
        }
    }
    free(vitals.players.items);
    return true;
}

static bool invite(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char place[COMMAND_LINE_SIZE];
    words_join(arguments, place);
    if (place[0] != '\0') {
        Invite direct = {.server.fingerprint = admin->fingerprint};
        if (!place_parse_own(place, direct.place, error) ||
            !place_add_port(direct.place, admin->address.port, error)) {
            return false;
        }
        char text[INVITE_SIZE];
        invite_text(&direct, text);
        fprintf(reply, "Invite: %s\n", text);
    } else if (admin->invite[0] != '\0') {
        fprintf(reply, "Invite: %s\n", admin->invite);
    } else {
        announce_direct_invite(admin->address, admin->fingerprint, reply);
    }
    return true;
}

static bool say(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)reply;
    char text[COMMAND_LINE_SIZE];
    words_join(arguments, text);
    if (text[0] == '\0' || strlen(text) >= CHAT_SIZE) {
        return error_set(error, "expected a text of 1 to %d bytes", CHAT_SIZE - 1);
    }
    server_say(admin->server, text);
    return true;
}

static bool bots(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char text[COMMAND_LINE_SIZE];
    words_join(arguments, text);
    uint64_t count = 0;
    if (!parse_whole_number(text, 0, server_pilot_seats(admin->server), &count, error)) {
        return false;
    }
    admin->settings->server.bots = (uint32_t)count;
    server_reconfigure(admin->server, &admin->settings->server);
    fprintf(reply, "bots now fill the match up to %" PRIu64 " ships\n", count);
    return true;
}

static bool mode(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char text[COMMAND_LINE_SIZE];
    words_join(arguments, text);
    int chosen = 0;
    if (!option_assign(&(Option){.choice = &chosen, .choices = MODE_NAMES}, text, error)) {
        return false;
    }
    host_settings_set_mode(admin->settings, (Mode)chosen);
    host_settings_warn_of_limits(admin->settings, admin->server);
    server_reconfigure(admin->server, &admin->settings->server);
    fprintf(reply, "the next round is %s; `next round` ends this one\n", MODE_NAMES[chosen]);
    return true;
}

static bool next_round(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char text[COMMAND_LINE_SIZE];
    words_join(arguments, text);
    if (text[0] != '\0' && strcasecmp(text, "round") != 0) {
        return error_set(error, "expected 'next round'");
    }
    server_end_round(admin->server);
    fputs("the round is over; the next begins after the results\n", reply);
    return true;
}

/* Those that cannot change keep the values in force, and are named. */
static void keep_fixed_settings(const HostSettings *in_force, HostSettings *fresh, FILE *reply)
{
    for (size_t i = 0; i < HOST_OPTION_COUNT; i++) {
        const Option *option = &fresh->options[i];
        char rooms[2][OPTION_TEXT_SIZE];
        const char *was = option_format(&in_force->options[i], rooms[0]);
        if (!host_option_is_live(option) && strcmp(was, option_format(option, rooms[1])) != 0) {
            fprintf(reply, "; the new %s waits for a restart", option->name);
            host_settings_force(fresh, option, was);
        }
    }
}

static bool reload(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)arguments;
    HostSettings *fresh = host_settings_create();
    admin_release(admin);
    const bool good = host_settings_read(fresh, admin->argc, admin->argv, error) &&
                      host_settings_resolve(fresh, error) && admin_load_bans(admin, error);
    const bool saved = good && admin_save_bans(admin, error);
    admin_acquire(admin);
    if (!good) {
        host_settings_destroy(fresh);
        return error_prefix(error, "the old settings stay in force");
    }
    fputs("reloaded the settings and the bans", reply);
    keep_fixed_settings(admin->settings, fresh, reply);
    if (!saved) {
        fprintf(reply, "; some bans are still not saved: %s", error->message);
    }
    fputc('\n', reply);
    host_settings_destroy(admin->settings);
    admin->settings = fresh;
    server_reconfigure(admin->server, &fresh->server);
    host_settings_warn(fresh, admin->server);
    admin_enforce_bans(admin);
    return true;
}

/* A relative name, or none, goes in the data folder. */
static Writer *create_recording(const Admin *admin, const char *name, FilePath *path, Error *error)
{
    const FilePath folder = path_format("%s/replays", admin->data_folder.text);
    *path = path_expand_home(name);
    if (!path_is_absolute(path->text)) {
        const FilePath stem = round_files_stem(&folder);
        *path = name[0] == '\0' ? path_unused(&stem, REPLAY_EXTENSION)
                                : path_format("%s/%s", folder.text, name);
        if (!folder_create(&folder, error)) {
            return NULL;
        }
    }
    return writer_create(path->text, error);
}

static bool record(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    char name[COMMAND_LINE_SIZE];
    words_join(arguments, name);
    if (strcasecmp(name, "stop") == 0 || option_means_off(name)) {
        return recorder_stop(admin->recorder) || error_set(error, "no file is being recorded");
    }
    if (!recorder_check_idle(admin->recorder, error)) {
        return false;
    }
    const bool unnamed = strcasecmp(name, "on") == 0 || strcasecmp(name, "start") == 0;
    FilePath path;
    admin_release(admin);
    Writer *writer = create_recording(admin, unnamed ? "" : name, &path, error);
    admin_acquire(admin);
    if (writer != NULL) {
        recorder_adopt(admin->recorder, writer, &path);
        fprintf(reply, "recording to %s\n", path.text);
    }
    return writer != NULL;
}

static bool stop(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)arguments, (void)error;
    admin->stop_requested = true;
    fputs("stopping\n", reply);
    return true;
}

static bool health(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)arguments, (void)error;
    fprintf(reply, "healthy at tick %" PRIu64 "\n", server_world(admin->server)->tick);
    return true;
}

static bool help(Admin *admin, const char *arguments, FILE *reply, Error *error)
{
    (void)admin, (void)arguments, (void)error;
    admin_print_commands(reply);
    return true;
}

static const struct {
    const char *name;
    const char *arguments; /* empty if it takes none */
    const char *help;
    AdminCommand *run;
    bool only_looks; /* so it is not logged */
    bool slow;
} COMMANDS[] = {
    {"status", "", "the match in brief", status, true, false},
    {"players", "", "everyone's number, score, ping, address and key", admin_players, true, false},
    {"invite", "[HOST[:PORT]]", "the invite, or one to that public address", invite, true, false},
    {"say", "TEXT", "tell the players", say, false, false},
    {"kick", "PLAYER [REASON]", "remove a player, by number or by name", admin_kick, false, false},
    {"ban", "WHO [T] [REASON]", "a player, key, address or network; for 30m, 7d or for good",
     admin_ban, false, true},
    {"bans", "", "list them", admin_bans, true, true},
    {"unban", "WHO", "a key or an address, or the name that `bans` shows", admin_unban, false,
     true},
    {"bots", "N", "fill the match up to N ships", bots, false, false},
    {"mode", "MODE", "play that from the next round on", mode, false, false},
    {"next", "round", "end this round now", next_round, false, false},
    {"reload", "", "read the settings and the bans again, as SIGHUP does", reload, false, true},
    {"record", "[FILE|stop]", "record a replay, by default into the data folder", record, false,
     true},
    {"stop", "", "end the match and exit", stop, false, false},
    {"health", "", "answers for as long as ticks run", health, true, false},
    {"help", "", "this list", help, true, false},
};

void admin_print_commands(FILE *out)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        fprintf(out, "  %s %-*s %s\n", COMMANDS[i].name, 21 - (int)strlen(COMMANDS[i].name),
                COMMANDS[i].arguments, COMMANDS[i].help);
    }
}

/* Takes the line's first word. COUNT_OF(COMMANDS) if it is none of them. */
static size_t take_command(const char **line, Error *error)
{
    char name[COMMAND_LINE_SIZE];
    word_take(line, name);
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        nearest_offer(&nearest, COMMANDS[i].name);
        if (nearest.distance == 0) {
            return i;
        }
    }
    if (nearest_is_close(&nearest)) {
        error_set(error, "unknown command '%.40s'; did you mean %s?", name, nearest.best);
    } else {
        error_set(error, "unknown command '%.40s'; try help", name);
    }
    return COUNT_OF(COMMANDS);
}

bool admin_is_slow(const char *line)
{
    const size_t i = take_command(&line, &(Error){""});
    return i < COUNT_OF(COMMANDS) && COMMANDS[i].slow;
}

static bool dispatch(Admin *admin, const char *line, FILE *reply, Error *error)
{
    if (strlen(line) >= COMMAND_LINE_SIZE - 1) {
        return error_set(error, "a command can be at most %d bytes", COMMAND_LINE_SIZE - 2);
    }
    const size_t i = take_command(&line, error);
    if (i == COUNT_OF(COMMANDS)) {
        return false;
    }
    char rest[COMMAND_LINE_SIZE];
    words_join(line, rest);
    if (COMMANDS[i].arguments[0] == '\0' && rest[0] != '\0') {
        return error_set(error, "%s takes nothing after it", COMMANDS[i].name);
    }
    if (!COMMANDS[i].only_looks) {
        server_log(admin->server, "admin", "admin: %s %s", COMMANDS[i].name, rest);
    }
    return COMMANDS[i].run(admin, line, reply, error) ||
           error_prefix(error, "%s", COMMANDS[i].name);
}

bool admin_execute(Admin *admin, const char *line, FILE *reply)
{
    Error error;
    admin_acquire(admin);
    const bool done = dispatch(admin, line, reply, &error);
    admin_release(admin);
    if (done) {
        return true;
    }
    char clean[sizeof error.message];
    text_copy(clean, sizeof clean, error.message);
    fprintf(reply, "%s\n", clean);
    return false;
}
