/* Values that are allowed, but seldom meant. */
#include <ctype.h>
#include <string.h>
#include <uv.h>

#include "server/admin/settings.h"
#include "shared/game/modes/mode.h"
#include "shared/platform/cli/nearest.h"
#include "shared/platform/process/cores.h"

#define PREFIX "DOGFIGHT_"

enum {
    SHORTEST_SLIP = 4 /* letters: anything shorter is near to some setting or other */
};

static bool is_quoted(const char *text)
{
    const size_t length = strlen(text);
    return length >= 2 && strchr("\"'", text[0]) != NULL && text[length - 1] == text[0];
}

/* What players would have to type without knowing it, or NULL. */
static const char *doubt_password(const char *password)
{
    if (is_quoted(password)) {
        return "has quotes round it";
    }
    if (isspace((unsigned char)password[0]) ||
        isspace((unsigned char)password[strlen(password) - 1])) {
        return "begins or ends with a blank";
    }
    if (password == getenv(PREFIX "PASSWORD") && strstr(password, " #") != NULL) {
        return "ends in what may be a comment";
    }
    if (strchr("#;", password[0]) != NULL && strchr(password, ' ') != NULL) {
        return "looks like a comment";
    }
    if (strstr(password, "# ") != NULL || strstr(password, "; ") != NULL ||
        strstr(password, " //") != NULL) {
        return "ends in what may be a comment";
    }
    return option_means_off(password) ? "is a word like 'off' (leave it empty for none)" : NULL;
}

static void doubt_name(const HostSettings *settings, const Server *server)
{
    if (is_quoted(settings->server.name)) {
        server_log(server, "warning", "warning: the name's quotes are part of it");
    }
    const SettingsEntry *entry = host_settings_source(settings, settings->server.name);
    if (entry != NULL && entry->marked) {
        server_log(server, "warning",
                   "warning: line %u: the whole of '%s' is the name; put it in quotes, and any "
                   "comment after them",
                   entry->line, entry->text);
    }
}

/* As in a printed file, whose max-cost is still there after a class has been written in. */
static void doubt_class(const HostSettings *settings, const Server *server)
{
    const int chosen = settings->ship_class;
    const uint32_t max_cost = settings->server.rules.max_cost;
    if (chosen < CLASS_COUNT && CLASS_LIMITS[chosen] != max_cost) {
        server_log(server, "warning",
                   "warning: players' ships may cost %u, as max-cost says; leave that out for the "
                   "%s class's %u",
                   max_cost, CLASS_NAMES[chosen], CLASS_LIMITS[chosen]);
    }
}

static void doubt_threads(const HostSettings *settings, const Server *server)
{
    const uint32_t threads = settings->server.threads;
    if (cores_available(threads) < threads) {
        server_log(server, "warning",
                   "warning: threads is %u, but the server can run only %u at once; a crowded "
                   "match runs better with no more than that",
                   threads, cores_available(threads));
    }
}

/* A file printed by version 0.1 has a deathmatch's limits written in, whatever the mode. */
void host_settings_warn_of_limits(const HostSettings *settings, const Server *server)
{
    const RoundRules *given = &settings->server.rules.round;
    const RoundRules usual = mode_round_rules(given->mode);
    const RoundRules deathmatch = mode_round_rules(MODE_DEATHMATCH);
    if (given->score_limit == deathmatch.score_limit && given->score_limit != usual.score_limit) {
        server_log(server, "warning",
                   "warning: a round of %s ends at %u %s, as score-limit says; make that auto for "
                   "the mode's own",
                   MODE_NAMES[given->mode], given->score_limit, mode_def(given->mode)->unit);
    }
}

void host_settings_warn_of_seats(const HostSettings *settings, const Server *server)
{
    if (settings->reserved_seats >= settings->server.max_players) {
        server_log(server, "warning",
                   "warning: every seat is reserved, so only staff and the allow list can join");
    }
}

/* Only near misses, because other programs set variables with the same prefix. */
static void doubt_variable(const HostSettings *settings, const Server *server, const char *name)
{
    char known[MAX_HOST_OPTIONS][VARIABLE_SIZE];
    Nearest nearest = {.typed = name + strlen(PREFIX)};
    for (size_t i = 0; i < settings->option_count; i++) {
        host_option_variable(&settings->options[i], known[i]);
        nearest_offer(&nearest, known[i] + strlen(PREFIX));
    }
    if (nearest.best != NULL && strlen(nearest.typed) >= SHORTEST_SLIP &&
        nearest_is_close(&nearest) && strcmp(nearest.typed, nearest.best) != 0) {
        server_log(server, "warning", "warning: %.64s is no setting; did you mean " PREFIX "%s?",
                   name, nearest.best);
    }
}

void host_settings_warn(const HostSettings *settings, const Server *server)
{
    const char *password = settings->server.password;
    const char *doubt = password != NULL ? doubt_password(password) : NULL;
    if (doubt != NULL) {
        server_log(server, "warning", "warning: the password %s, and players must type it so",
                   doubt);
    }
    host_settings_warn_of_seats(settings, server);
    doubt_name(settings, server);
    doubt_class(settings, server);
    doubt_threads(settings, server);
    host_settings_warn_of_limits(settings, server);

    uv_env_item_t *variables = NULL;
    int count = 0;
    uv_os_environ(&variables, &count);
    for (int i = 0; i < count; i++) {
        if (strncmp(variables[i].name, PREFIX, strlen(PREFIX)) == 0) {
            doubt_variable(settings, server, variables[i].name);
        }
    }
    uv_os_free_environ(variables, count);
}
