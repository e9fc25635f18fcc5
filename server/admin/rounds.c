#include "server/admin/rounds.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "server/admin/words.h"
#include "shared/game/modes/mode.h"
#include "shared/platform/cli/nearest.h"

#define LONGEST_PHASE_S (7 * 24 * 3600.0)

/* In the order that a round's words are applied: a max-cost beats the class's. */
static const char *const NAMES[] = {"mode",       "class",       "max-cost", "max-parts",
                                    "time-limit", "score-limit", "warm-up"};

enum {
    NAME_COUNT = COUNT_OF(NAMES),
    VALUE_SIZE = 64,
};

bool host_option_shapes_a_round(const Option *option)
{
    bool found = false;
    for (size_t i = 0; i < NAME_COUNT; i++) {
        found |= strcmp(NAMES[i], option->name) == 0;
    }
    return found;
}

static RoundPlan plan_of(const HostSettings *settings)
{
    const Rules *rules = &settings->server.rules;
    RoundPlan plan = {mode_round_rules((Mode)settings->mode), rules->max_parts, rules->max_cost,
                      settings->ship_class < CLASS_COUNT ? CLASS_LIMITS[settings->ship_class] : 0};
    plan.round.warm_up_ticks = (uint32_t)ceil(settings->warm_up_s * TICKS_PER_SECOND);
    if (!settings->usual_time_limit) {
        plan.round.time_limit_ticks = (uint32_t)ceil(settings->time_limit_s * TICKS_PER_SECOND);
    }
    if (!settings->usual_score_limit) {
        plan.round.score_limit = settings->score_limit;
    }
    return plan;
}

void host_settings_adopt_plan(HostSettings *settings, const RoundPlan *plan)
{
    const RoundRules *round = &plan->round;
    const RoundRules usual = mode_round_rules(round->mode);
    settings->mode = (int)round->mode;
    settings->warm_up_s = (double)round->warm_up_ticks / TICKS_PER_SECOND;
    settings->time_limit_s = (double)round->time_limit_ticks / TICKS_PER_SECOND;
    settings->score_limit = round->score_limit;
    settings->usual_time_limit = round->time_limit_ticks == usual.time_limit_ticks;
    settings->usual_score_limit = round->score_limit == usual.score_limit;
    settings->ship_class =
        plan->bot_max_cost != 0 ? (int)class_of_cost(plan->bot_max_cost) : CLASS_COUNT;
    settings->server.rules.max_parts = plan->max_parts;
    settings->server.rules.max_cost = plan->max_cost;
}

static bool check_phases(const HostSettings *settings, Error *error)
{
    return scalar_max(settings->warm_up_s, settings->time_limit_s) <= LONGEST_PHASE_S ||
           error_set(error, "warm-up and time-limit can be at most 7d");
}

bool host_settings_assign(HostSettings *settings, const Option *option, const char *value,
                          Error *error)
{
    char room[OPTION_TEXT_SIZE];
    char *was = strdup(option_format(option, room));
    const double time_limit_s = settings->time_limit_s; /* which `auto` would not bring back */
    const bool good = option_assign(option, value, error) && check_phases(settings, error);
    if (!good) {
        settings->time_limit_s = time_limit_s;
    }
    host_settings_force(settings, option, good ? value : was);
    free(was);
    if (option->text != NULL && (*option->text)[0] == '\0') {
        *option->text = option->fallback;
    }
    if (good && option->choice == &settings->ship_class && settings->ship_class < CLASS_COUNT) {
        settings->server.rules.max_cost = CLASS_LIMITS[settings->ship_class];
    }
    return good;
}

RoundPlan round_plan_with(const RoundPlan *plan, const char *name, const char *value)
{
    HostSettings *scratch = host_settings_create();
    host_settings_adopt_plan(scratch, plan);
    host_settings_assign(scratch, host_settings_option(scratch, name), value, &(Error){""});
    const RoundPlan changed = plan_of(scratch);
    host_settings_destroy(scratch);
    return changed;
}

static Nearest nearest_of(const char *typed, const char *const *words, size_t count)
{
    Nearest nearest = {.typed = typed};
    for (size_t i = 0; i < count; i++) {
        nearest_offer(&nearest, words[i]);
    }
    return nearest;
}

/* Which setting a word with no `=` is a value of, or is a slip for one of. NULL if none. */
static const char *name_of_value(const char *word, Error *error)
{
    if (word[strspn(word, "0123456789")] == '\0') {
        error_set(error, "write %.20sm for a time limit, or score-limit=%.20s", word, word);
        return NULL;
    }
    if (isdigit((unsigned char)word[0])) {
        return "time-limit";
    }
    const Nearest mode = nearest_of(word, MODE_NAMES, MODE_COUNT);
    const Nearest size = nearest_of(word, CLASS_NAMES, CLASS_COUNT);
    const Nearest *best = mode.distance <= size.distance ? &mode : &size;
    if (best->distance == 0 || nearest_is_close(best)) {
        return best == &mode ? "mode" : "class";
    }
    error_set(error, "expected a mode, a class, a time such as 5m, or NAME=VALUE, not '%.40s'",
              word);
    return NULL;
}

/* Takes one setting off the round's text, and notes its value among the others. */
static bool take_setting(const char **text, char values[NAME_COUNT][VALUE_SIZE], Error *error)
{
    char word[COMMAND_LINE_SIZE], value[COMMAND_LINE_SIZE], unit[COMMAND_LINE_SIZE];
    const bool named = setting_take_name(text, word);
    if (named) {
        word_take(text, value);
    } else {
        memcpy(value, word, sizeof value);
    }
    const char *rest = *text;
    const bool has_unit = word_take(&rest, unit) && duration_unit_seconds(unit) > 0;
    *text = has_unit ? rest : *text;
    char whole[VALUE_SIZE];
    snprintf(whole, sizeof whole, "%.40s%.16s", value, has_unit ? unit : "");

    const char *name = named ? word : name_of_value(whole, error);
    if (name == NULL) {
        return false;
    }
    const Nearest known = nearest_of(name, NAMES, NAME_COUNT);
    if (known.distance > 0) {
        return error_set(error, "a round has no '%.40s'; did you mean %s?", name, known.best);
    }
    size_t i = 0;
    while (NAMES[i] != known.best) {
        i++;
    }
    if (values[i][0] != '\0') {
        return error_set(error, "its %s is given twice; put a comma between rounds", NAMES[i]);
    }
    memcpy(values[i], whole, VALUE_SIZE);
    return whole[0] != '\0' || error_set(error, "%s has no value", NAMES[i]);
}

static bool has_words(const char *text)
{
    return text[strspn(text, " \t\r\n")] != '\0';
}

static bool plan_round(const HostSettings *usual, const char *text, RoundPlan *plan, Error *error)
{
    char values[NAME_COUNT][VALUE_SIZE] = {""};
    while (has_words(text)) {
        if (!take_setting(&text, values, error)) {
            return false;
        }
    }
    HostSettings *round = host_settings_create();
    const RoundPlan base = plan_of(usual);
    host_settings_adopt_plan(round, &base);
    round->usual_time_limit = usual->usual_time_limit;
    round->usual_score_limit = usual->usual_score_limit;
    bool good = true;
    for (size_t i = 0; i < NAME_COUNT && good; i++) {
        good =
            values[i][0] == '\0' ||
            host_settings_assign(round, host_settings_option(round, NAMES[i]), values[i], error) ||
            error_prefix(error, "%s", NAMES[i]);
    }
    *plan = plan_of(round);
    host_settings_destroy(round);
    return good;
}

static bool plan_rotation(const HostSettings *settings, Rotation *rotation, Error *error)
{
    *rotation = (Rotation){0};
    if (settings->rotation == NULL || option_means_off(settings->rotation)) {
        return true;
    }
    assert(strlen(settings->rotation) < ROTATION_TEXT_SIZE);
    snprintf(rotation->text, sizeof rotation->text, "%s", settings->rotation);
    for (const char *at = rotation->text; *at != '\0'; at += strspn(at, ",")) {
        char text[ROTATION_TEXT_SIZE];
        const size_t length = strcspn(at, ",");
        snprintf(text, sizeof text, "%.*s", (int)length, at);
        at += length;
        if (!has_words(text)) {
            continue;
        }
        if (rotation->count == MAX_ROTATION_ROUNDS) {
            return error_set(error, "it can have at most %d rounds", MAX_ROTATION_ROUNDS);
        }
        if (!plan_round(settings, text, &rotation->rounds[rotation->count++], error)) {
            return error_prefix(error, "round %u", rotation->count);
        }
    }
    return true;
}

bool host_settings_plan_rounds(HostSettings *settings, Error *error)
{
    Rotation rotation;
    if (!check_phases(settings, error)) {
        return false;
    }
    if (!plan_rotation(settings, &rotation, error)) {
        const SettingsEntry *source = host_settings_source(settings, settings->rotation);
        return source != NULL
                   ? error_prefix(error, "%s: line %u: rotation", settings->config, source->line)
                   : error_prefix(error, "rotation");
    }
    const RoundPlan usual = plan_of(settings);
    settings->server.rules.round = usual.round;
    settings->server.bot_max_cost = usual.bot_max_cost;
    settings->server.rotation = rotation;
    return true;
}

bool server_def_rotate(ServerDef *def, const char *rotation, Error *error)
{
    HostSettings *settings = host_settings_of(def);
    const bool good = host_settings_assign(settings, host_settings_option(settings, "rotation"),
                                           rotation, error) &&
                      plan_rotation(settings, &def->rotation, error);
    host_settings_destroy(settings);
    return good;
}
