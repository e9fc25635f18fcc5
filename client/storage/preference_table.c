#include "client/storage/preference_table.h"

#include <string.h>

#include "shared/game/bot.h"
#include "shared/game/modes/race_courses.h"
#include "shared/ship/classes.h"

const char *const QUALITY_CHOICES[] = {"auto", "low", "medium", "high", NULL};
const char *const COLOUR_SET_NAMES[] = {"standard", "red-green", "blue-yellow", NULL};
const char *const MATCH_ORDER_NAMES[] = {"players", "ping", "name", "mode", NULL};
const char *const MATCH_FILTER_NAMES[] = {"all", "open", "occupied", "favourites", NULL};
static const char *const BOT_SHIPS_NAMES[] = {"stock", "mine", "both", NULL};
const char *const PREFERENCE_SECTIONS[] = {"player", "video",   "sound",      "controls", "match",
                                           "trials", "servers", KEYS_SECTION, NULL};

bool binding_parse(const char *text, Binding *binding, Error *error)
{
    *binding = (Binding){0};
    for (int i = 0; *text != '\0'; i++) {
        const size_t length = strcspn(text, ",");
        char id[2 * KEY_NAME_SIZE];
        snprintf(id, sizeof id, "%.*s", (int)length, text);
        if (i == BINDING_KEYS) {
            return error_set(error, "an action has at most %d keys", BINDING_KEYS);
        }
        if (!key_from_id(id, &binding->keys[i])) {
            return error_set(error, "no key is called '%s'", id);
        }
        text += length + strspn(text + length, ", \t");
    }
    return true;
}

/* A gap is written as None, so that each key keeps its column in the menu. */
static void binding_format(const Binding *binding, char text[BINDING_TEXT_SIZE])
{
    int count = BINDING_KEYS;
    while (count > 1 && binding->keys[count - 1] == NO_KEY) {
        count--;
    }
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        char id[KEY_NAME_SIZE];
        key_id(binding->keys[i], id);
        length += (size_t)snprintf(text + length, BINDING_TEXT_SIZE - length, "%s%s",
                                   i > 0 ? ", " : "", id);
    }
}

static void add(PreferenceTable *table, const char *section, const Option *options, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        table->sections[table->count] = section;
        table->options[table->count++] = options[i];
    }
}

static void add_text(PreferenceTable *table, const char *section, const char *key, const char *help,
                     char *home, size_t size)
{
    table->texts[table->count] = table->homes[table->count] = home;
    add(table, section,
        &(Option){key, "TEXT", help, .text = &table->texts[table->count], .max = size - 1}, 1);
}

static void add_player(PreferenceTable *table)
{
    Preferences *values = &table->values;
    add_text(table, "player", "name", "your name; if it is empty, one is made up", values->name,
             sizeof values->name);
    add_text(table, "player", "ship",
             "a ship file, a ship code or a stock ship; if it is empty, the class's all-rounder",
             values->ship.text, sizeof values->ship.text);
    add(table, "player",
        &(Option){"share-ship", NULL, "let other pilots look at your ship and save it",
                  .on = &values->shares_ship},
        1);
    add(table, "player",
        &(Option){"hints", NULL, "hint at keys that you have not used", .on = &values->hints}, 1);
    add_text(table, "player", "known-keys", "those that need no hint", values->known_keys.text,
             sizeof values->known_keys.text);
    add(table, "player",
        &(Option){"knows-of-school", NULL, "the menu no longer points out the flight school",
                  .on = &values->knows_of_school},
        1);
    add_text(table, "player", "passed-lessons", "of the flight school", values->passed_lessons.text,
             sizeof values->passed_lessons.text);
}

static void add_senses(PreferenceTable *table)
{
    Preferences *values = &table->values;
    const Option video[] = {
        {"quality", "WORD", "auto, low, medium or high", .choice = &values->quality,
         .choices = QUALITY_CHOICES},
        {"full-screen", .on = &values->full_screen},
        {"vsync", .on = &values->vsync},
        {"show-frame-rate", .on = &values->shows_frame_rate},
        {"cockpit", NULL, "look from the ship, not from behind it", .on = &values->cockpit},
        {"shake", NULL, "let thrust, hits and near misses shake the camera", .on = &values->shakes},
        {"shake-strength", "N", "from 0 to 100", .count = &values->shake_percent, .max = 100},
        {"flashes", "N", "how bright they are, from 0 to 100", .count = &values->flash_percent,
         .max = 100},
        {"field-of-view", "N", "degrees from top to bottom", .count = &values->field_of_view,
         .min = LEAST_FIELD_OF_VIEW, .max = MOST_FIELD_OF_VIEW},
        {"interface-size", "N", "per cent of the standard", .count = &values->interface_percent,
         .min = LEAST_INTERFACE_PERCENT, .max = MOST_INTERFACE_PERCENT},
        {"colours", "WORD", "standard; or for colour-blindness, red-green or blue-yellow",
         .choice = &values->colours, .choices = COLOUR_SET_NAMES},
    };
    add(table, "video", video, COUNT_OF(video));
    const Option sound[] = {
        {"volume", "N", "from 0 to 100", .count = &values->volume_percent, .max = 100},
        {"music", "N", "per cent of that volume", .count = &values->music_percent, .max = 100},
    };
    add(table, "sound", sound, COUNT_OF(sound));
}

static void add_controls(PreferenceTable *table)
{
    Controls *controls = &table->values.controls;
    const Option options[] = {
        {"mouse-speed", "N", "per cent of the standard", .count = &controls->mouse_percent,
         .min = LEAST_MOUSE_PERCENT, .max = MOST_MOUSE_PERCENT},
        {"invert-mouse", .on = &controls->inverts_mouse},
        {"invert-stick", .on = &controls->inverts_stick},
        {"dead-zone", "N", "per cent of a stick's travel", .count = &controls->dead_zone_percent,
         .max = MOST_DEAD_ZONE_PERCENT},
    };
    add(table, "controls", options, COUNT_OF(options));
}

static void add_mode_limits(PreferenceTable *table, Mode mode)
{
    ModeLimits *limits = &table->values.match.limits[mode];
    char *minutes = table->limit_keys[mode][0];
    char *score = table->limit_keys[mode][1];
    snprintf(minutes, sizeof table->limit_keys[mode][0], "%s-minutes", MODE_NAMES[mode]);
    snprintf(score, sizeof table->limit_keys[mode][1], "%s-score", MODE_NAMES[mode]);
    const Option options[] = {
        {minutes, "N", "that mode's time limit; 0 for its usual one", .count = &limits->minutes,
         .max = MOST_MINUTES},
        {score, "N", "that mode's score limit; 0 for its usual one", .count = &limits->score,
         .max = MOST_SCORE},
    };
    add(table, "match", options, COUNT_OF(options));
}

static void add_match(PreferenceTable *table)
{
    MatchSetup *match = &table->values.match;
    const Option options[] = {
        {"mode", "WORD", MODE_CHOICES, .choice = &match->mode, .choices = MODE_NAMES},
        {"class", "WORD", "light, medium or heavy: the most that a ship may cost",
         .choice = &match->ship_class, .choices = CLASS_NAMES},
        {"ships", "N", "bots fill the match up to this many", .count = &match->ships, .min = 1,
         .max = MOST_LOCAL_SHIPS},
        {"rivals", "N", "bots to race against", .count = &match->rivals, .max = MOST_COMPANIONS},
        {"wingmen", "N", "bots on your side in survival", .count = &match->wingmen,
         .max = MOST_COMPANIONS},
        {"course", "N", "the number of the race to start at", .count = &match->course, .min = 1,
         .max = RACE_COURSE_COUNT},
        {"bot-skill", "WORD", "easy, normal or hard", .choice = &match->bot_skill,
         .choices = BOT_SKILL_NAMES},
        {"bot-ships", "WORD", "what the bots fly: stock, mine or both", .choice = &match->bot_ships,
         .choices = BOT_SHIPS_NAMES},
        {"asteroids", "N", .count = &match->asteroids, .max = MOST_LOCAL_ASTEROIDS},
        {"minutes", "N", "the time limit of deathmatch and teams; 0 for none",
         .count = &match->minutes, .max = MOST_MINUTES},
        {"kills", "N", "their score limit; 0 for none", .count = &match->kills, .max = MOST_KILLS},
        {"record", NULL, "keep replays of the latest rounds", .on = &match->records},
        {"port", "N", "the UDP port to host on; 0 for any free one", .count = &match->port,
         .max = UINT16_MAX},
        {"map-port", NULL, "ask the router to forward it", .on = &match->maps_port},
        {"public", NULL, "be in the hub's list of matches", .on = &match->is_public},
        {"rotation", "WHAT",
         "none, modes or classes: what changes from round to round when hosting",
         .choice = &match->later_rounds, .choices = LATER_ROUNDS_NAMES},
        {"ready-up", NULL, "a hosted round waits until everyone is ready", .on = &match->ready_up},
    };
    add(table, "match", options, COUNT_OF(options));
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (mode_has_own_limits(mode)) {
            add_mode_limits(table, mode);
        }
    }
    add_text(table, "match", "bind", "the address to host on", match->bind, sizeof match->bind);
    add_text(table, "match", "server-name", NULL, match->server_name, sizeof match->server_name);
}

static void add_trials(PreferenceTable *table)
{
    TrialSetup *trial = &table->values.trial;
    add_text(table, "trials", "opponent",
             "a ship file or a stock ship; if it is empty, the all-rounder of your design's class",
             trial->opponent.text, sizeof trial->opponent.text);
    const Option options[] = {
        {"skill", "WORD", "easy, normal or hard", .choice = &trial->skill,
         .choices = BOT_SKILL_NAMES},
        {"spar", NULL, "a test flight has the opponent in it", .on = &trial->spars},
        {"targets", NULL, "a test flight has targets", .on = &trial->targets},
    };
    add(table, "trials", options, COUNT_OF(options));
}

static void add_servers(PreferenceTable *table)
{
    static const char *const KEYS[RECENT_SERVER_COUNT] = {"recent-1", "recent-2", "recent-3",
                                                          "recent-4", "recent-5"};
    Preferences *values = &table->values;
    const Option options[] = {
        {"search-lan", NULL, "look for servers on the local network", .on = &values->searches_lan},
        {"sort-by", "WORD", "players, ping, name or mode", .choice = &values->order,
         .choices = MATCH_ORDER_NAMES},
        {"show", "WORD", "all, open, occupied or favourites", .choice = &values->filter,
         .choices = MATCH_FILTER_NAMES},
    };
    add(table, "servers", options, COUNT_OF(options));
    add_text(table, "servers", "hub", "your community's hub, as HOST or HOST:PORT; or off",
             values->hub, sizeof values->hub);
    for (int i = 0; i < RECENT_SERVER_COUNT; i++) {
        add_text(table, "servers", KEYS[i], NULL, values->recent[i], ADDRESS_SIZE);
    }
    for (int i = 0; i < FAVOURITE_COUNT; i++) {
        char *key = table->favourite_keys[i];
        snprintf(key, sizeof table->favourite_keys[i], "favourite-%d", (uint8_t)(i + 1));
        add_text(table, "servers", key, NULL, values->favourites[i], FAVOURITE_SIZE);
    }
}

PreferenceTable *preference_table_create(const Preferences *preferences)
{
    PreferenceTable *table = memory_allocate(1, sizeof *table);
    table->values = *preferences;
    add_player(table);
    add_senses(table);
    add_controls(table);
    add_match(table);
    add_trials(table);
    add_servers(table);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        binding_format(&preferences->controls.bindings[action], table->bindings[action]);
        add_text(table, KEYS_SECTION, ACTIONS[action].id, NULL, table->bindings[action],
                 BINDING_TEXT_SIZE);
    }
    return table;
}
