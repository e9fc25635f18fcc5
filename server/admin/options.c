/* The table of a server's settings, in groups. A `live` one takes effect without a restart. */
#include <assert.h>
#include <string.h>

#include "server/admin/settings.h"
#include "shared/game/modes/mode.h"

void host_options_add(HostSettings *to, const Option *options, size_t count)
{
    assert(to->option_count + count <= MAX_HOST_OPTIONS);
    memcpy(to->options + to->option_count, options, count * sizeof *options);
    to->option_count += count;
}

static void add_access_options(HostSettings *to)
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
         .fallback = "Dogfight", .live = true},
        {"password", "TEXT", "what players must know to join", .text = &to->password,
         .max = MAX_PASSWORD_SIZE, .live = true},
        {"password-file", "FILE", "a file whose first line is the password",
         .text = &to->password_file, .live = true},
        {"require-encryption", NULL, "turn away games of version 0.1, which cannot encrypt",
         .on = &def->requires_encryption},
        {"max-players", "N", "most connections", .count = &def->max_players, .min = 1,
         .max = SERVER_MAX_PLAYERS, .fallback = "32"},
    };
    host_options_add(to, options, COUNT_OF(options));
}

static void add_moderating_options(HostSettings *to)
{
    const Option options[] = {
        {"motd", "TEXT", "a message for players as they join; \\n begins a new line",
         .text = &to->motd, .max = MAX_MOTD_SIZE, .live = true},
        {"kick-time", "T", "how long a kicked player stays out; 0 for no time",
         .duration_s = &to->kick_time_s, .may_be_zero = true, .fallback = "5m", .live = true},
        {"allow-list", NULL, "admit only staff, and those in the data folder's allowed.ini",
         .on = &to->uses_allow_list, .live = true},
        {"reserved-seats", "N", "keep N of max-players for staff and those on the allow list",
         .count = &to->reserved_seats, .max = SERVER_MAX_PLAYERS, .fallback = "0", .live = true},
        {"max-per-address", "N", "most players from one address or IPv6 /64; 0 for no limit",
         .count = &to->max_per_address, .max = SERVER_MAX_PLAYERS, .fallback = "0", .live = true},
    };
    host_options_add(to, options, COUNT_OF(options));
}

static void add_match_options(HostSettings *to)
{
    ServerDef *def = &to->server;
    memcpy((void *)to->class_choices, (const void *)CLASS_NAMES, sizeof CLASS_NAMES);
    to->class_choices[CLASS_COUNT] = "none";
    const Option options[] = {
        {"bots", "N", "fill the match up to N ships", .count = &def->bots,
         .max = SERVER_MAX_PLAYERS, .fallback = "0", .live = true},
        {"bot-skill", "LEVEL", "easy, normal or hard", .choice = &to->bot_skill,
         .choices = BOT_SKILL_NAMES, .fallback = "normal", .live = true},
        {"bot-ships", "FOLDER", "the bots fly the ship files there, or one ship code",
         .text = &to->bot_ships, .live = true},
        {"rules", "NAME", "standard, or classic for the game of version 0.1",
         .choice = &to->rule_set, .choices = RULE_SET_NAMES, .fallback = "standard"},
        {"mode", "MODE", MODE_CHOICES, .choice = &to->mode, .choices = MODE_NAMES,
         .fallback = "deathmatch", .live = true},
        {"warm-up", "T", "free flight before each round", .duration_s = &to->warm_up_s,
         .may_be_zero = true, .fallback = "10s", .live = true},
        {"time-limit", "T", "the longest round; 0 for no limit, or auto for the mode's own",
         .duration_s = &to->time_limit_s, .may_be_zero = true, .fallback = "auto",
         .automatic = &to->usual_time_limit, .live = true},
        {"score-limit", "N", "the score that wins; 0 for no limit, or auto for the mode's own",
         .count = &to->score_limit, .fallback = "auto", .automatic = &to->usual_score_limit,
         .live = true},
        {"idle-limit", "T", "a pilot idle this long becomes a spectator; 0 for never",
         .duration_s = &def->idle_s, .may_be_zero = true, .fallback = "5m", .live = true},
        {"seed", "N", "makes the star system: a whole number, or random", .text = &to->seed,
         .fallback = "random"},
        {"asteroids", "N", "size of the field", .count = &def->asteroid_count,
         .max = MATCH_MAX_ASTEROIDS, .fallback = "1000"},
        {"class", "CLASS",
         "light, medium or heavy: sets the bots' ships, and max-cost unless given",
         .choice = &to->ship_class, .choices = to->class_choices, .fallback = "none", .live = true},
        {"max-parts", "N", "most parts in a player's ship", .count = &def->rules.max_parts,
         .min = 1, .max = DESIGN_MAX_PARTS, .fallback = "256", .live = true},
        {"max-cost", "N", "highest cost of a player's ship", .count = &def->rules.max_cost,
         .min = 1, .fallback = "1500", .live = true},
        {"rotation", "ROUNDS", "played in turn, as in \"teams light 5m, race, deathmatch heavy\"",
         .text = &to->rotation, .max = ROTATION_TEXT_SIZE - 1, .live = true},
        {"ready-up", NULL, "each round waits until its pilots have said that they are ready",
         .on = &def->ready_up, .live = true},
    };
    host_options_add(to, options, COUNT_OF(options));
}

static void add_process_options(HostSettings *to)
{
    ServerDef *def = &to->server;
    const Option options[] = {
        {"threads", "N", "how many cores a crowded match may use; auto for up to 4",
         .count = &def->threads, .min = 1, .max = SERVER_MAX_THREADS, .fallback = "auto",
         .automatic = &to->usual_threads},
        {"duration", "T", "stop after this long: 90, 90s, 10m, 24h; 0 for never",
         .duration_s = &to->duration_s, .may_be_zero = true},
        {"empty-limit", "T", "stop this long after the last player has left; 0 for never",
         .duration_s = &to->empty_limit_s, .may_be_zero = true, .live = true},
        {"record", "FILE", "record a replay to a new file", .text = &to->record},
        {"record-rounds", NULL, "record every round into replays/ in the data folder",
         .on = &to->record_rounds},
        {"record-limit", "MB", "megabytes of rounds to keep; the oldest make way",
         .count = &to->record_limit_mb, .min = 1, .fallback = "1000", .unit = "MB"},
        {"leaderboard", "on|off", "keep each player's totals and rating in the data folder",
         .on = &to->leaderboard, .fallback = "on"},
        {"http", "ADDR:PORT", "serve /metrics, /healthz, /status and /leaderboard there",
         .text = &to->http},
        {"log-format", "FORMAT", "text or json", .choice = &to->log_format,
         .choices = LOG_FORMAT_NAMES, .fallback = "text"},
        {"data-dir", "DIR", "for bans, results and replays, in place of the user's data folder",
         .text = &to->data_dir},
        {"admin-socket", "PATH", "in place of admin.sock in the data folder",
         .text = &to->admin_socket},
        {"start-tick", "N", "number of the first tick", .number = &def->start_tick,
         .max = MAX_START_TICK, .fallback = "0"},
    };
    host_options_add(to, options, COUNT_OF(options));
}

HostSettings *host_settings_create(void)
{
    HostSettings *to = memory_allocate(1, sizeof *to);
    to->server = server_default_def();
    add_access_options(to);
    add_moderating_options(to);
    add_match_options(to);
    host_options_add_votes(to);
    add_process_options(to);
    command_set_defaults(&(Command){.options = to->options, .option_count = to->option_count});
    return to;
}
