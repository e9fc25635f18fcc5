#include "server/admin/settings.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "protocol/files/ship_file.h"
#include "protocol/versions/v2/messages.h"
#include "server/admin/rounds.h"
#include "server/core/running.h"
#include "shared/platform/cli/nearest.h"
#include "shared/platform/disk/text_file.h"
#include "shared/platform/process/cores.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
    USUAL_MOST_THREADS = 4, /* the step is on one, so more gain nothing */
    COMMAND_LINE_ONLY = 2,  /* the table's first rows */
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

void host_settings_destroy(HostSettings *settings)
{
    settings_free(&settings->file);
    free(settings->password_from_file);
    free(settings->bot_folder.designs);
    for (size_t i = 0; i < settings->option_count; i++) {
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
    settings_drop_comments(file, "rotation");
    settings_doubt_marks(file, "password");
    for (size_t i = 0; i < COUNT_OF(PATH_OPTIONS); i++) {
        settings_doubt_marks(file, PATH_OPTIONS[i].name);
    }
    return settings_apply(file, "server", settings->options + COMMAND_LINE_ONLY,
                          settings->option_count - COMMAND_LINE_ONLY, error) &&
           (settings->seed == seed_before ||
            check_seed(settings->seed, &settings->server.seed, error) ||
            error_prefix(error, "line %u", settings_line_of(file, "seed")));
}

const Option *host_settings_option(const HostSettings *settings, const char *name)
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
    if (typed == NULL || (option->text == &settings->bot_ships && ship_source_is_code(typed))) {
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
    for (size_t i = 0; i < settings->option_count; i++) {
        const Option *option = &settings->options[i];
        if (option->text != NULL && *option->text != NULL && (*option->text)[0] == '\0') {
            *option->text = option->fallback;
        }
    }
    if (settings->http != NULL && option_means_off(settings->http)) {
        settings->http = NULL;
    }
    for (size_t i = 0; i < COUNT_OF(PATH_OPTIONS); i++) {
        const Option *option = host_settings_option(settings, PATH_OPTIONS[i].name);
        if (!settle_path(settings, option, PATH_OPTIONS[i].may_be_off, error)) {
            return false;
        }
    }
    return true;
}

static bool read_flags(HostSettings *settings, int argc, char **argv, Error *error)
{
    const Command command = {.options = settings->options,
                             .option_count = settings->option_count,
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
    if (!read_environment(settings->options, settings->option_count, error)) {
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
    read_leniently(&settings->file, host_settings_option(settings, "data-dir"));
    read_leniently(&settings->file, host_settings_option(settings, "admin-socket"));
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

/* With a rotation, each round's bots fly those that fit it. */
static bool choose_bot_ships(HostSettings *settings, Error *error)
{
    ServerDef *def = &settings->server;
    Rules widest = def->rules;
    for (uint32_t i = 0; i < def->rotation.count; i++) {
        const RoundPlan *plan = &def->rotation.rounds[i];
        widest.max_cost = (uint32_t)scalar_max(widest.max_cost, plan->max_cost);
        widest.max_parts = (uint32_t)scalar_max(widest.max_parts, plan->max_parts);
    }
    if (settings->bot_ships != NULL &&
        !ship_folder_load(settings->bot_ships, &widest, &settings->bot_folder, error)) {
        return error_prefix(error, "bot-ships");
    }
    def->bot_designs = settings->bot_folder.designs;
    def->bot_design_count = settings->bot_folder.count;
    return true;
}

const SettingsEntry *host_settings_source(const HostSettings *settings, const char *text)
{
    for (uint32_t i = 0; i < settings->file.count; i++) {
        if (settings->file.items[i].text == text) {
            return &settings->file.items[i];
        }
    }
    return NULL;
}

bool host_settings_resolve(HostSettings *settings, Error *error)
{
    ServerDef *def = &settings->server;
    if (!host_settings_plan_rounds(settings, error)) {
        return false;
    }
    def->threads = settings->usual_threads ? cores_available(USUAL_MOST_THREADS) : def->threads;
    def->password = settings->password;
    def->bot_skill = (BotSkill)settings->bot_skill;
    rules_adopt(&def->rules, (RuleSet)settings->rule_set);
    if (settings->password_file != NULL && !read_password(settings, error)) {
        return error_prefix(error, "password-file %s", settings->password_file);
    }
    return choose_hub(settings, error) && check_seed(settings->seed, &def->seed, error) &&
           rules_check(&def->rules, error) && choose_bot_ships(settings, error);
}

HostSettings *host_settings_of(const ServerDef *def)
{
    HostSettings *settings = host_settings_create();
    settings->server = *def;
    host_settings_force(settings, host_settings_option(settings, "name"), def->name);
    if (def->password != NULL && def->password[0] != '\0') {
        host_settings_force(settings, host_settings_option(settings, "password"), def->password);
    }
    settings->server.password = settings->password;
    settings->bot_skill = (int)def->bot_skill;
    const RoundPlan usual = server_usual_plan(def);
    host_settings_adopt_plan(settings, &usual);
    if (def->rotation.count > 0) {
        host_settings_force(settings, host_settings_option(settings, "rotation"),
                            def->rotation.text);
    }

    ShipFolder *fleet = &settings->bot_folder;
    fleet->designs = memory_allocate(def->bot_design_count + 1, sizeof(Design));
    for (; fleet->count < def->bot_design_count; fleet->count++) {
        fleet->designs[fleet->count] = def->bot_designs[fleet->count];
    }
    settings->server.bot_designs = fleet->designs;
    return settings;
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
    for (size_t i = COMMAND_LINE_ONLY; i < settings->option_count; i++) {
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
