#include "server/hosting/settings.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "protocol/versions/v2/messages.h"
#include "server/hosting/log.h"
#include "shared/game/modes/mode.h"
#include "shared/platform/cli/nearest.h"
#include "shared/platform/disk/text_file.h"

#define LONGEST_PHASE_S (7 * 24 * 3600.0)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    MAX_PASSWORD_SIZE = 1024,
    COMMAND_LINE_ONLY = 2, /* the table's first rows */
    CLASS_UNSAID = -1,
};

static const struct {
    const char *name;
    bool may_be_off;
} PATH_OPTIONS[] = {{"password-file", true},
                    {"record", true},
                    {"bot-ships", true},
                    {"data-dir", false},
                    {"admin-socket", false}};

/* Returns where the next go. */
static Option *append(const HostSettings *to, Option *next, const Option *options, size_t count)
{
    assert((size_t)(next - to->options) + count <= HOST_OPTION_COUNT);
    memcpy(next, options, count * sizeof *options);
    return next + count;
}

static Option *add_access_options(HostSettings *to, Option *next)
{
    ServerDef *def = &to->server;
    const Option options[] = {
        {"config", "FILE", "an INI file; its [server] section takes the names below",
         .text = &to->config},
        {"print-config", NULL, "print such a file, of the values in force, and exit",
         .on = &to->print_config},
        {"bind", "ADDR", "address to listen on; :: is all, IPv4 and IPv6", .text = &to->bind,
         .fallback = "::"},
        {"port", "N", "UDP port; 0 takes a free one", .count = &to->port, .max = UINT16_MAX,
         .fallback = "27990"},
        {"map-port", NULL, "ask the router to forward the port, by UPnP",
         .on = &to->outreach.maps_port},
        {"hub", "HOST:PORT", "register at that hub, for an invite that needs no open port",
         .text = &to->hub},
        {"public", NULL, "also be in the hub's list of matches", .on = &to->outreach.is_public},
        {"name", "TEXT", "the name that players see", .text = &def->name, .max = NAME_SIZE - 1,
         .fallback = "Dogfight"},
        {"password", "TEXT", "what players must know to join", .text = &to->password,
         .max = MAX_PASSWORD_SIZE},
        {"password-file", "FILE", "a file whose first line is the password",
         .text = &to->password_file},
        {"require-encryption", NULL, "turn away games of version 0.1, which cannot encrypt",
         .on = &def->requires_encryption},
        {"max-players", "N", "most connections", .count = &def->max_players, .min = 1,
         .max = SERVER_MAX_PLAYERS, .fallback = "32"},
    };
    return append(to, next, options, COUNT_OF(options));
}

static Option *add_match_options(HostSettings *to, Option *next)
{
    ServerDef *def = &to->server;
    memcpy((void *)to->class_choices, (const void *)CLASS_NAMES, sizeof CLASS_NAMES);
    to->class_choices[CLASS_COUNT] = "none";
    const Option options[] = {
        {"bots", "N", "fill the match up to N ships", .count = &def->bots,
         .max = SERVER_MAX_PLAYERS, .fallback = "0"},
        {"bot-skill", "LEVEL", "easy, normal or hard", .choice = &to->bot_skill,
         .choices = BOT_SKILL_NAMES, .fallback = "normal"},
        {"bot-ships", "FOLDER", "the bots fly the ship files there, in place of stock ships",
         .text = &to->bot_ships},
        {"rules", "NAME", "standard, or classic for the game of version 0.1",
         .choice = &to->rule_set, .choices = RULE_SET_NAMES, .fallback = "standard"},
        {"mode", "MODE", MODE_CHOICES, .choice = &to->mode, .choices = MODE_NAMES,
         .fallback = "deathmatch"},
        {"warm-up", "T", "free flight before each round", .duration_s = &to->warm_up_s,
         .may_be_zero = true, .fallback = "10s"},
        {"time-limit", "T", "the longest round; 0 for no limit, or auto for the mode's own",
         .duration_s = &to->time_limit_s, .may_be_zero = true, .fallback = "auto",
         .automatic = &to->usual_time_limit},
        {"score-limit", "N", "the score that wins; 0 for no limit, or auto for the mode's own",
         .count = &to->score_limit, .fallback = "auto", .automatic = &to->usual_score_limit},
        {"idle-limit", "T", "a pilot idle this long becomes a spectator; 0 for never",
         .duration_s = &def->idle_s, .may_be_zero = true, .fallback = "5m"},
        {"seed", "N", "makes the star system: a whole number, or random", .text = &to->seed,
         .fallback = "random"},
        {"asteroids", "N", "size of the field", .count = &def->asteroid_count,
         .max = MATCH_MAX_ASTEROIDS, .fallback = "1000"},
        {"class", "CLASS",
         "light, medium or heavy: sets the bots' ships, and max-cost unless given",
         .choice = &to->ship_class, .choices = to->class_choices, .fallback = "none"},
        {"max-parts", "N", "most parts in a player's ship", .count = &def->rules.max_parts,
         .min = 1, .max = DESIGN_MAX_PARTS, .fallback = "256"},
        {"max-cost", "N", "highest cost of a player's ship", .count = &def->rules.max_cost,
         .min = 1, .fallback = "1500"},
    };
    return append(to, next, options, COUNT_OF(options));
}

static Option *add_process_options(HostSettings *to, Option *next)
{
    ServerDef *def = &to->server;
    const Option options[] = {
        {"duration", "T", "stop after this long: 90, 90s, 10m, 24h; 0 for never",
         .duration_s = &to->duration_s, .may_be_zero = true},
        {"empty-limit", "T", "stop this long after the last player has left; 0 for never",
         .duration_s = &to->empty_limit_s, .may_be_zero = true},
        {"record", "FILE", "record a replay to a new file", .text = &to->record},
        {"record-rounds", NULL, "record every round into replays/ in the data folder",
         .on = &to->record_rounds},
        {"record-limit", "MB", "megabytes of rounds to keep; the oldest make way",
         .count = &to->record_limit_mb, .min = 1, .fallback = "1000", .unit = "MB"},
        {"http", "ADDR:PORT", "serve /metrics, /healthz and /status there", .text = &to->http},
        {"log-format", "FORMAT", "text or json", .choice = &to->log_format,
         .choices = LOG_FORMAT_NAMES, .fallback = "text"},
        {"data-dir", "DIR", "for bans, results and replays, in place of the user's data folder",
         .text = &to->data_dir},
        {"admin-socket", "PATH", "in place of admin.sock in the data folder",
         .text = &to->admin_socket},
        {"start-tick", "N", "number of the first tick", .number = &def->start_tick,
         .max = MAX_START_TICK, .fallback = "0"},
    };
    return append(to, next, options, COUNT_OF(options));
}

HostSettings *host_settings_create(void)
{
    HostSettings *to = memory_allocate(1, sizeof *to);
    to->server = server_default_def();
    Option *next = add_access_options(to, to->options);
    next = add_match_options(to, next);
    next = add_process_options(to, next);
    assert(next == to->options + HOST_OPTION_COUNT);
    command_set_defaults(&(Command){.options = to->options, .option_count = HOST_OPTION_COUNT});
    return to;
}

bool host_option_is_live(const Option *option)
{
    static const char *const LIVE[] = {"name",       "password",    "password-file", "bots",
                                       "bot-skill",  "bot-ships",   "mode",          "warm-up",
                                       "time-limit", "score-limit", "idle-limit",    "empty-limit"};
    size_t i = 0;
    while (i < COUNT_OF(LIVE) && strcmp(LIVE[i], option->name) != 0) {
        i++;
    }
    return i < COUNT_OF(LIVE);
}

void host_settings_destroy(HostSettings *settings)
{
    settings_free(&settings->file);
    free(settings->password_from_file);
    free(settings->bot_folder.designs);
    for (size_t i = 0; i < HOST_OPTION_COUNT; i++) {
        free(settings->forced[i]);
    }
    free(settings);
}

void host_option_variable(const Option *option, char name[VARIABLE_SIZE])
{
    snprintf(name, VARIABLE_SIZE, "DOGFIGHT_%s", option->name);
    for (char *at = name; *at != '\0'; at++) {
        *at = (char)(*at == '-' ? '_' : toupper((unsigned char)*at));
    }
}

const char *host_option_from_environment(const Option *option)
{
    char name[VARIABLE_SIZE];
    host_option_variable(option, name);
    return getenv(name);
}

/* An empty variable counts as not set, which is what Compose makes of one that is missing. */
static bool read_environment(const Option *options, size_t count, Error *error)
{
    for (size_t i = 0; i < count; i++) {
        char name[VARIABLE_SIZE];
        host_option_variable(&options[i], name);
        const char *value = getenv(name);
        if (value != NULL && value[0] != '\0' && !option_assign(&options[i], value, error)) {
            return error_prefix(error, "%s", name);
        }
    }
    return true;
}

static bool check_seed(const char *text, uint64_t *seed, Error *error)
{
    static const char *const RANDOM[] = {"random", NULL};
    int choice = 0;
    if (text[0] == '\0' ||
        option_assign(&(Option){.choice = &choice, .choices = RANDOM}, text, error)) {
        uint32_t short_enough_to_type = 0;
        unguessable_bytes(&short_enough_to_type, sizeof short_enough_to_type);
        *seed = short_enough_to_type;
        return true;
    }
    return parse_whole_number(text, 0, UINT64_MAX, seed, error) || error_prefix(error, "seed");
}

static bool read_file(HostSettings *settings, Error *error)
{
    static const char *const SECTIONS[] = {"server", NULL};
    SettingsFile *file = &settings->file;
    const char *seed_before = settings->seed;
    if (!settings_load(file, path_expand_home(settings->config).text, error) ||
        !settings_check_sections(file, SECTIONS, error)) {
        return false;
    }
    settings_drop_comments(file, "seed");
    settings_drop_comments(file, "bind");
    settings_drop_comments(file, "http");
    settings_drop_comments(file, "hub");
    settings_doubt_marks(file, "password");
    for (size_t i = 0; i < COUNT_OF(PATH_OPTIONS); i++) {
        settings_doubt_marks(file, PATH_OPTIONS[i].name);
    }
    return settings_apply(file, "server", settings->options + COMMAND_LINE_ONLY,
                          HOST_OPTION_COUNT - COMMAND_LINE_ONLY, error) &&
           (settings->seed == seed_before ||
            check_seed(settings->seed, &settings->server.seed, error) ||
            error_prefix(error, "line %u", settings_line_of(file, "seed")));
}

static const Option *find_option(const HostSettings *settings, const char *name)
{
    const Option *option = settings->options;
    while (strcmp(option->name, name) != 0) {
        option++;
    }
    return option;
}

/* As in %APPDATA%\dog; or in /home/$USER/dog, unless there is something of that very name. */
static bool holds_a_variable(const char *path)
{
    if (path[0] == '$' || path[0] == '%') {
        return true;
    }
    const char *variable = strstr(path, "/$");
    if (variable == NULL) {
        return false;
    }
    const size_t length = (size_t)(variable + 1 - path) + strcspn(variable + 1, "/");
    const FilePath named = path_format("%.*s", (int)length, path);
    return strncmp(path, "./$", 3) != 0 && !file_exists(&named);
}

/* No shell has seen a path from a file or a variable, and a word such as `off` is seldom one. */
static bool settle_path(HostSettings *settings, const Option *option, bool may_be_off, Error *error)
{
    const char *typed = *option->text;
    bool on = false;
    if (typed == NULL) {
        return true;
    }
    const bool is_switch =
        option_assign(&(Option){.on = &on}, typed, error) || option_means_off(typed);
    if (is_switch && !on && may_be_off) {
        *option->text = NULL;
        return true;
    }
    if (isspace((unsigned char)typed[0]) || isspace((unsigned char)typed[strlen(typed) - 1]) ||
        (typed == host_option_from_environment(option) && strstr(typed, " #") != NULL)) {
        return error_set(error, "%s: the path has a blank at one end, or what may be a comment",
                         option->name);
    }
    const FilePath path = path_expand_home(typed);
    if (holds_a_variable(path.text)) {
        return error_set(error, "%s: variables are not expanded, as in '%.200s'", option->name,
                         typed);
    }
    const bool is_quoted = path.text[0] == '"' || path.text[0] == '\'';
    if (is_switch || is_quoted || strchr("~#;", path.text[0]) != NULL) {
        return error_set(
            error, "%s: expected a path%s%s, not '%.200s'; if that is its name, put ./ before it",
            option->name, is_quoted ? " without quotes" : "", may_be_off ? " or off" : "", typed);
    }
    if (!path_check_name(path.text, error)) {
        return error_prefix(error, "%s: '%.200s'", option->name, typed);
    }
    host_settings_force(settings, option, path.text);
    return true;
}

static bool settle_texts(HostSettings *settings, Error *error)
{
    for (size_t i = 0; i < HOST_OPTION_COUNT; i++) {
        const Option *option = &settings->options[i];
        if (option->text != NULL && *option->text != NULL && (*option->text)[0] == '\0') {
            *option->text = option->fallback;
        }
    }
    if (settings->http != NULL && option_means_off(settings->http)) {
        settings->http = NULL;
    }
    for (size_t i = 0; i < COUNT_OF(PATH_OPTIONS); i++) {
        const Option *option = find_option(settings, PATH_OPTIONS[i].name);
        if (!settle_path(settings, option, PATH_OPTIONS[i].may_be_off, error)) {
            return false;
        }
    }
    return true;
}

static bool read_flags(HostSettings *settings, int argc, char **argv, Error *error)
{
    const Command command = {.options = settings->options,
                             .option_count = HOST_OPTION_COUNT,
                             .subcommand_count = 1 /* for the wording of a stray word's error */};
    return command_parse(&command, argc, argv, error);
}

static bool has_file(const HostSettings *settings)
{
    return settings->config != NULL && settings->config[0] != '\0';
}

/* What the sources that have been read so far say of the two settings that limit cost. */
typedef struct {
    int ship_class;
    uint32_t max_cost;
    bool class_decides; /* it came from a stronger source than max-cost did */
} CostLimit;

/* After each source, from the weakest. It leaves both unsaid, to tell if the next says them. */
static void take_cost_limit(HostSettings *settings, CostLimit *limit)
{
    uint32_t *max_cost = &settings->server.rules.max_cost;
    if (settings->ship_class != CLASS_UNSAID) {
        limit->ship_class = settings->ship_class;
        limit->class_decides = limit->ship_class < CLASS_COUNT;
    }
    if (*max_cost != 0) {
        limit->max_cost = *max_cost;
        limit->class_decides = false;
    }
    settings->ship_class = CLASS_UNSAID;
    *max_cost = 0;
}

bool host_settings_read(HostSettings *settings, int argc, char **argv, Error *error)
{
    CostLimit limit = {0};
    take_cost_limit(settings, &limit);

    /* The flags are read twice: first to find the file, and last to beat it. */
    if (!read_environment(settings->options, 1, error) ||
        !read_flags(settings, argc, argv, error)) {
        return false;
    }
    take_cost_limit(settings, &(CostLimit){0});
    if (has_file(settings) && !read_file(settings, error)) {
        return error_prefix(error, "%s", settings->config);
    }
    take_cost_limit(settings, &limit);
    if (!read_environment(settings->options, HOST_OPTION_COUNT, error)) {
        return false;
    }
    take_cost_limit(settings, &limit);
    if (!read_flags(settings, argc, argv, error)) {
        return false;
    }
    take_cost_limit(settings, &limit);
    settings->ship_class = limit.ship_class;
    settings->server.rules.max_cost =
        limit.class_decides ? CLASS_LIMITS[limit.ship_class] : limit.max_cost;
    return settle_texts(settings, error);
}

/* Gives the option the file's value, even under a misspelt key or section, and then its variable's.
 */
static void read_leniently(const SettingsFile *file, const Option *option)
{
    for (uint32_t i = file->count; i-- > 0;) {
        const SettingsEntry *entry = &file->items[i];
        Nearest nearest = {.typed = entry->key};
        nearest_offer(&nearest, option->name);
        if (nearest.distance == 0 || (nearest_is_close(&nearest) && *option->text == NULL)) {
            *option->text = entry->value;
        }
    }
    read_environment(option, 1, &(Error){""});
}

bool host_settings_locate(HostSettings *settings, int argc, char **argv, Error *error)
{
    if (!read_environment(settings->options, 1, error) ||
        !read_flags(settings, argc, argv, error)) {
        return false;
    }
    const bool lacks_file =
        has_file(settings) &&
        !settings_load(&settings->file, path_expand_home(settings->config).text, error) &&
        settings->file.count == 0;
    read_leniently(&settings->file, find_option(settings, "data-dir"));
    read_leniently(&settings->file, find_option(settings, "admin-socket"));
    if (lacks_file && settings->data_dir == NULL && settings->admin_socket == NULL) {
        return error_prefix(error, "%s", settings->config); /* the default may be another server */
    }
    return read_flags(settings, argc, argv, error) && settle_texts(settings, error);
}

static bool read_password(HostSettings *settings, Error *error)
{
    if (settings->password != NULL) {
        return error_set(error, "a password is given too; give one or the other");
    }
    size_t size = 0;
    char *text = text_file_read(settings->password_file, MAX_PASSWORD_SIZE, &size, error);
    settings->password_from_file = text;
    if (text == NULL) {
        return false;
    }
    if (strlen(text) != size) {
        return error_set(error, "not UTF-8 text; save the file as UTF-8");
    }
    text +=
        strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ? strlen(BYTE_ORDER_MARK) : 0;
    text[strcspn(text, "\r\n")] = '\0';
    settings->server.password = text;
    return text[0] != '\0' || error_set(error, "its first line is empty");
}

static bool choose_hub(HostSettings *settings, Error *error)
{
    const char *hub =
        settings->hub != NULL && !option_means_off(settings->hub) ? settings->hub : NULL;
    if (hub == NULL && !settings->outreach.is_public) {
        return true;
    }
    if (hub == NULL && settings->hub != NULL) {
        return error_set(error, "public: the hub is turned off, so there is no list to be in");
    }
    if (hub == NULL || strcasecmp(hub, "built-in") == 0) {
        hub = BUILT_IN_HUB;
    }
    if (hub[0] == '\0') {
        return error_set(error, "this build has no hub of its own; name one with --hub HOST:PORT");
    }
    return place_parse(hub, settings->outreach.hub, error) || error_prefix(error, "hub");
}

static bool choose_bot_ships(HostSettings *settings, Error *error)
{
    ServerDef *def = &settings->server;
    if (settings->bot_ships != NULL &&
        !ship_folder_load(settings->bot_ships, &def->rules, &settings->bot_folder, error)) {
        return error_prefix(error, "bot-ships");
    }
    def->bot_designs = settings->bot_folder.designs;
    def->bot_design_count = settings->bot_folder.count;
    def->bot_max_cost = settings->ship_class < CLASS_COUNT ? CLASS_LIMITS[settings->ship_class] : 0;
    return true;
}

void host_settings_set_mode(HostSettings *settings, Mode mode)
{
    RoundRules *round = &settings->server.rules.round;
    settings->mode = (int)mode;
    *round = mode_round_rules(mode);
    round->warm_up_ticks = (uint32_t)ceil(settings->warm_up_s * TICKS_PER_SECOND);
    if (!settings->usual_time_limit) {
        round->time_limit_ticks = (uint32_t)ceil(settings->time_limit_s * TICKS_PER_SECOND);
    }
    if (!settings->usual_score_limit) {
        round->score_limit = settings->score_limit;
    }
}

bool host_settings_resolve(HostSettings *settings, Error *error)
{
    ServerDef *def = &settings->server;
    if (scalar_max(settings->warm_up_s, settings->time_limit_s) > LONGEST_PHASE_S) {
        return error_set(error, "warm-up and time-limit can be at most 7d");
    }
    def->password = settings->password;
    def->bot_skill = (BotSkill)settings->bot_skill;
    rules_adopt(&def->rules, (RuleSet)settings->rule_set);
    host_settings_set_mode(settings, (Mode)settings->mode);
    if (settings->password_file != NULL && !read_password(settings, error)) {
        return error_prefix(error, "password-file %s", settings->password_file);
    }
    return choose_hub(settings, error) && check_seed(settings->seed, &def->seed, error) &&
           rules_check(&def->rules, error) && choose_bot_ships(settings, error);
}

void host_settings_force(HostSettings *settings, const Option *option, const char *value)
{
    char **copy = &settings->forced[option - settings->options];
    free(*copy);
    *copy = strdup(value);
    Error ignored; /* the value was this option's own */
    option_assign(option, *copy, &ignored);
}

void host_settings_print(const HostSettings *settings, FILE *out)
{
    fputs("# Settings for dogfight-server. Use them with --config FILE.\n[server]\n", out);
    for (size_t i = COMMAND_LINE_ONLY; i < HOST_OPTION_COUNT; i++) {
        settings_write_option(out, &settings->options[i]);
    }
}

FilePath host_data_folder(const HostSettings *settings)
{
    return settings->data_dir != NULL ? path_format("%s", settings->data_dir) : data_folder();
}

FilePath host_admin_socket(const HostSettings *settings)
{
    return settings->admin_socket != NULL
               ? path_format("%s", settings->admin_socket)
               : path_format("%s/admin.sock", host_data_folder(settings).text);
}
