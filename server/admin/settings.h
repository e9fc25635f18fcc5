/* A server's settings. One table gives the flags, the environment variables, the keys of the INI
 * file's [server] section, and --help. A flag beats a variable, and a variable beats the file. */
#pragma once

#include "protocol/files/ship_folder.h"
#include "server/admin/vote_settings.h"
#include "server/core/server.h"
#include "server/host/outreach.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/disk/files.h"
#include "shared/platform/settings/settings_file.h"
#include "shared/ship/classes.h"

enum {
    MAX_HOST_OPTIONS = 96,
    MAX_PASSWORD_SIZE = 1024,
    MAX_MOTD_SIZE = 1000,
    VARIABLE_SIZE = 64,
};

/* The options point into it, so it stays where it is. Texts that are not set are NULL. */
typedef struct {
    ServerDef server;
    const char *bind;
    uint32_t port;
    OutreachDef outreach;
    VoteSettings votes;
    double duration_s;    /* 0 for no end */
    double empty_limit_s; /* 0 for none */
    const char *http;
    const char *admin_socket;
    const char *data_dir;
    const char *record;
    bool record_rounds;
    uint32_t record_limit_mb;
    bool leaderboard;
    int log_format; /* a LogFormat */
    bool print_config;
    bool usual_threads;

    const char *motd;
    double kick_time_s; /* 0 lets them straight back */
    bool uses_allow_list;
    uint32_t reserved_seats;
    uint32_t max_per_address; /* 0 for no limit */

    /* As typed; the def above has what they come to. */
    const char *config, *password, *password_file, *seed, *hub, *bot_ships, *rotation;
    int rule_set, mode, bot_skill;
    int ship_class; /* a ShipClass, or CLASS_COUNT for none */
    double warm_up_s, time_limit_s;
    uint32_t score_limit;
    bool usual_time_limit, usual_score_limit; /* the mode's own hold, and not those two */

    Option options[MAX_HOST_OPTIONS];
    size_t option_count;
    const char *class_choices[CLASS_COUNT + 2];
    SettingsFile file;
    ShipFolder bot_folder;
    char *password_from_file;
    char *forced[MAX_HOST_OPTIONS];
} HostSettings;

/* With the defaults. */
HostSettings *host_settings_create(void);
void host_settings_destroy(HostSettings *settings);

/* Those that come to a def which was made some other way, as by the game's menu. It is copied. */
HostSettings *host_settings_of(const ServerDef *def);

/* For host_settings_create's groups of options, which point into the settings. */
void host_options_add(HostSettings *to, const Option *options, size_t count);
void host_options_add_votes(HostSettings *to);

/* Reads the file, the environment and the flags. argv[0] is skipped. */
bool host_settings_read(HostSettings *settings, int argc, char **argv, Error *error);

/* In its place, for a caller that wants only the admin socket: no other mistake matters. */
bool host_settings_locate(HostSettings *settings, int argc, char **argv, Error *error);

/* After reading, for a server that is to run: reads the files that it names, and fills in the def.
 */
bool host_settings_resolve(HostSettings *settings, Error *error);

/* The option of just that name, which must be one. */
const Option *host_settings_option(const HostSettings *settings, const char *name);

/* Logs the values that are allowed, but seldom meant. */
void host_settings_warn(const HostSettings *settings, const Server *server);
void host_settings_warn_of_limits(const HostSettings *settings, const Server *server);
void host_settings_warn_of_seats(const HostSettings *settings, const Server *server);

/* Gives one of its options a copy of a value from option_format. */
void host_settings_force(HostSettings *settings, const Option *option, const char *value);

/* A commented file that reads back as these settings. */
void host_settings_print(const HostSettings *settings, FILE *out);

/* The name of its environment variable, and the value or NULL. */
void host_option_variable(const Option *option, char name[VARIABLE_SIZE]);
const char *host_option_from_environment(const Option *option);

FilePath host_data_folder(const HostSettings *settings);
FilePath host_admin_socket(const HostSettings *settings);

/* The file's entry that a text setting's value came from, or NULL. */
const SettingsEntry *host_settings_source(const HostSettings *settings, const char *text);
