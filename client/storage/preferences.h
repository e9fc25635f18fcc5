/* What the player has chosen, and the INI file that keeps it. */
#pragma once

#include <stdio.h>

#include "client/input/input.h"
#include "protocol/messages/terms.h"
#include "shared/platform/disk/files.h"

enum {
    ADDRESS_SIZE = 256,
    RECENT_SERVER_COUNT = 5,
    QUALITY_AUTO = 0, /* the others follow, each a Quality + 1 */

    /* Limits that the file and the menus share. */
    LEAST_FIELD_OF_VIEW = 40,
    MOST_FIELD_OF_VIEW = 100,
    LEAST_MOUSE_PERCENT = 10,
    MOST_MOUSE_PERCENT = 500,
    MOST_DEAD_ZONE_PERCENT = 60,
    MOST_LOCAL_SHIPS = 32,
    MOST_LOCAL_ASTEROIDS = 10000,
    MOST_MINUTES = 60,
    MOST_KILLS = 200,
};

extern const char *const QUALITY_CHOICES[];

/* Of a match that this program runs, against bots or for others too. */
typedef struct {
    int mode;      /* a Mode */
    int bot_skill; /* a BotSkill */
    uint32_t ships;
    uint32_t asteroids;
    uint32_t minutes, kills; /* 0 for no limit */
    bool records;
    char server_name[NAME_SIZE];
    char bind[ADDRESS_SIZE];
    uint32_t port;
} MatchSetup;

typedef struct {
    char name[NAME_SIZE];
    FilePath ship;
    bool hints;

    int quality;
    bool full_screen, vsync, shows_frame_rate;
    bool cockpit, shakes;
    uint32_t field_of_view; /* degrees, from top to bottom */
    uint32_t volume_percent;

    Controls controls;
    MatchSetup match;
    bool searches_lan;
    char recent[RECENT_SERVER_COUNT][ADDRESS_SIZE]; /* newest first; the unused are empty */
} Preferences;

Preferences preferences_standard(void);

/* A missing file gives the standard ones. So does a broken one, with an error that names the file
 * and the line. */
bool preferences_load(Preferences *preferences, const FilePath *file, Error *error);

/* Writes only what differs from `before`, so that comments, and edits made meanwhile, stay. A
 * broken file is left alone. */
bool preferences_save(const Preferences *now, const Preferences *before, const FilePath *file,
                      Error *error);

/* As a whole file, with comments. */
void preferences_print(const Preferences *preferences, FILE *out);

void preferences_remember_server(Preferences *preferences, const char *address);
