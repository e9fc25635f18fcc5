/* Seeing and changing the settings, until the next reload; and what is played next. */
#include <string.h>

#include "protocol/wire/text.h"
#include "server/admin/command.h"
#include "server/admin/rounds.h"
#include "server/core/round_json.h"
#include "server/core/running.h"
#include "shared/platform/cli/nearest.h"

static bool is_password(const HostSettings *settings, const Option *option)
{
    return option->text == &settings->password;
}

/* Reading one would hold up the tick, and from chat would show the server's disk to a player. */
static bool names_a_file(const Option *option)
{
    return option->placeholder != NULL &&
           (strcmp(option->placeholder, "FILE") == 0 || strcmp(option->placeholder, "FOLDER") == 0);
}

static const char *shown_value(const HostSettings *settings, const Option *option,
                               char room[OPTION_TEXT_SIZE])
{
    const char *value = option_format(option, room);
    return value[0] == '\0' ? "(none)" : is_password(settings, option) ? "(hidden)" : value;
}

static json_t *setting_json(const HostSettings *settings, const Option *option)
{
    char room[OPTION_TEXT_SIZE];
    const char *value = is_password(settings, option) ? NULL : option_format(option, room);
    return json_pack("{ss so sb}", "name", option->name, "value", text_json(value), "needs_restart",
                     !option->live);
}

static void show(AdminCall *call, const Option *option)
{
    char room[OPTION_TEXT_SIZE];
    fprintf(call->text, "%s = %s%s\n", option->name,
            shown_value(call->admin->settings, option, room),
            option->live ? "" : "   (needs a restart)");
}

/* Chat has room only for those that it can change. */
static void show_all(AdminCall *call)
{
    const HostSettings *settings = call->admin->settings;
    json_t *list = json_array();
    for (const Option *option = settings->options;
         option < settings->options + settings->option_count; option++) {
        char room[OPTION_TEXT_SIZE];
        if (option->on == &settings->print_config) {
            continue;
        }
        json_array_append_new(list, setting_json(settings, option));
        if (!admin_call_is_chat(call)) {
            show(call, option);
        } else if (option->live && !names_a_file(option)) {
            admin_reply_item(call, "%s %.40s", option->name, shown_value(settings, option, room));
        }
    }
    admin_reply_add(call, json_pack("{so}", "settings", list));
}

static const Option *find_setting(const HostSettings *settings, const char *name, Error *error)
{
    char typed[VARIABLE_SIZE];
    text_copy(typed, sizeof typed, name + strspn(name, "-"));
    for (char *at = typed; (at = strchr(at, '_')) != NULL;) {
        *at = '-';
    }
    Nearest nearest = {.typed = typed};
    for (size_t i = 0; i < settings->option_count; i++) {
        nearest_offer(&nearest, settings->options[i].name);
        if (nearest.distance == 0) {
            return &settings->options[i];
        }
    }
    /* The word is not repeated, since it may be a password in the wrong place. */
    if (nearest_is_close(&nearest)) {
        error_set(error, "there is no such setting; did you mean %s?", nearest.best);
    } else {
        error_set(error, "there is no such setting; `set` alone lists them");
    }
    return NULL;
}

/* What was just asked for holds in the next round, even if the rotation says otherwise there.
 * Another mode gets a round of its own, since a round's limits were written for its mode. */
static void override_rotation(Admin *admin, const Option *option, const char *value)
{
    Rotator *rotator = &server_running(admin->server)->rotator;
    const bool is_mode = option->choice == &admin->settings->mode;
    if (is_mode && rotator->override == OVERRIDE_INSERT) {
        rotator_override(rotator, OVERRIDE_NONE, NULL); /* the mode that was chosen before */
    }
    const RoundPlan next = rotator_next(rotator);
    if (!is_mode) {
        const RoundPlan changed = round_plan_with(&next, option->name, value);
        rotator_override(rotator, OVERRIDE_REPLACE, &changed);
    } else if (next.round.mode != rotator->usual.round.mode) {
        rotator_override(rotator, OVERRIDE_INSERT, &rotator->usual);
    }
}

static bool assign(HostSettings *settings, const Option *option, const char *value, Error *error)
{
    char room[OPTION_TEXT_SIZE];
    char *was = strdup(option_format(option, room));
    bool good = host_settings_assign(settings, option, value, error) ||
                error_prefix(error, "%s", option->name);
    if (good && !host_settings_plan_rounds(settings, error)) {
        good = false;
        host_settings_assign(settings, option, was, &(Error){""});
    }
    free(was);
    return good;
}

static bool change(Admin *admin, const Option *option, const char *value, Error *error)
{
    HostSettings *settings = admin->settings;
    if (!option->live || names_a_file(option)) {
        return error_set(error, "%s needs a %s: change it where the server's settings are",
                         option->name, option->live ? "reload" : "restart");
    }
    const uint32_t seats = server_pilot_seats(admin->server);
    if (option->count == &settings->server.bots &&
        !parse_whole_number(value, 0, seats, &(uint64_t){0}, error)) {
        return error_prefix(error, "%s", option->name);
    }
    if (!assign(settings, option, value, error)) {
        return false;
    }
    if (host_option_shapes_a_round(option)) {
        /* This alone, since server_reconfigure takes its time over a password. */
        running_configure(server_running(admin->server), &settings->server);
        override_rotation(admin, option, value);
        host_settings_warn_of_limits(settings, admin->server);
        return true;
    }
    if (is_password(settings, option)) {
        settings->password_file = NULL;
        settings->server.password = settings->password;
    }
    if (option->count == &settings->reserved_seats) {
        host_settings_warn_of_seats(settings, admin->server);
    }
    settings->server.bot_skill = (BotSkill)settings->bot_skill;
    server_reconfigure(admin->server, &settings->server);
    return true;
}

static void log_change(const AdminCall *call, const Option *option, const char *shown)
{
    char arguments[COMMAND_LINE_SIZE];
    snprintf(arguments, sizeof arguments, "%s %s", option->name, shown);
    admin_log_command(call, "set", arguments);
}

static void tell_of_next_round(AdminCall *call)
{
    const RoundPlan next = server_next_round(call->admin->server);
    char text[ROUND_PLAN_TEXT_SIZE];
    round_plan_describe(&next, text);
    fprintf(call->text, "the next round is %s", text);
    admin_reply_add(call, json_pack("{so}", "next", round_plan_json(&next)));
}

static bool set(AdminCall *call, Error *error)
{
    HostSettings *settings = call->admin->settings;
    char line[COMMAND_LINE_SIZE], name[COMMAND_LINE_SIZE];
    words_join(call->arguments, line);
    const char *value = line;
    const bool has_value = setting_take_name(&value, name) || strchr(line, ' ') != NULL;
    value += strspn(value, " ");
    if (line[0] == '\0') {
        show_all(call);
        return true;
    }
    const Option *option = find_setting(settings, name, error);
    if (option == NULL) {
        return false;
    }
    if (!has_value) {
        show(call, option);
    } else if (change(call->admin, option, value, error)) {
        char room[OPTION_TEXT_SIZE];
        const char *shown = shown_value(settings, option, room);
        log_change(call, option, shown);
        fprintf(call->text, "%s = %s", option->name, shown);
        if (!admin_call_is_chat(call) && /* where a notice tells everyone */
            (host_option_shapes_a_round(option) || option->text == &settings->rotation)) {
            fputs("; ", call->text);
            tell_of_next_round(call);
        }
        fputc('\n', call->text);
    } else {
        return false;
    }
    admin_reply_add(call, json_pack("{so}", "setting", setting_json(settings, option)));
    return true;
}

static bool mode(AdminCall *call, Error *error)
{
    HostSettings *settings = call->admin->settings;
    char text[COMMAND_LINE_SIZE];
    words_join(call->arguments, text);
    int chosen = 0;
    if (!option_assign(&(Option){.choice = &chosen, .choices = MODE_NAMES}, text, error) ||
        !change(call->admin, host_settings_option(settings, "mode"), text, error)) {
        return false;
    }
    fprintf(call->text, "the next round is %s; `next round` ends this one\n", MODE_NAMES[chosen]);
    admin_reply_add(call, json_pack("{ss}", "mode", MODE_NAMES[chosen]));
    return true;
}

static bool rotation(AdminCall *call, Error *error)
{
    (void)error;
    const Rotator *rotator = &server_running(call->admin->server)->rotator;
    const Rotation *rounds = &rotator->rotation;
    fputs(rounds->count == 0 ? "there is no rotation; " : "", call->text);
    tell_of_next_round(call);
    fputc('\n', call->text);
    for (uint32_t i = 0; i < rounds->count; i++) {
        char text[ROUND_PLAN_TEXT_SIZE];
        round_plan_describe(&rounds->rounds[i], text);
        const char *mark = rotator->override == OVERRIDE_INSERT ? "   (after that)" : "   (next)";
        fprintf(call->text, "%u. %s%s\n", i + 1, text, i == rotator->position ? mark : "");
    }
    admin_reply_add(call, json_pack("{so}", "rotation", rotation_json(rounds)));
    return true;
}

static const AdminCommand COMMANDS[] = {
    {"rotation", "", "the rounds that are played in turn, and the next", rotation, RANK_PLAYER,
     .only_looks = true},
    {"mode", "MODE", "play that in the next round, and on unless there is a rotation", mode,
     .rank = RANK_ADMIN},
    {"set", "[NAME [VALUE]]", "show the settings, or change one until the next reload", set,
     RANK_ADMIN, .logs_itself = true},
};

const AdminTopic SETTINGS_TOPIC = {COMMANDS, COUNT_OF(COMMANDS), .state_size = 0};
