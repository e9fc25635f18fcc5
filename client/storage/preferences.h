/* What the player has chosen, and the INI file that keeps it. */
#pragma once

#include <stdio.h>

#include "client/input/input.h"
#include "client/storage/id_set.h"
#include "client/storage/match_setup.h"
#include "protocol/files/ship_code.h"
#include "protocol/hub/invite.h"
#include "protocol/messages/terms.h"
#include "shared/platform/disk/files.h"

enum {
    RECENT_SERVER_COUNT = 5,
    FAVOURITE_COUNT = 20,
    FAVOURITE_SIZE = ADDRESS_SIZE + NAME_SIZE,
    QUALITY_AUTO = 0, /* the others follow, each a Quality + 1 */

    /* Limits that the file and the menus share. */
    LEAST_FIELD_OF_VIEW = 40,
    MOST_FIELD_OF_VIEW = 100,
    LEAST_INTERFACE_PERCENT = 70,
    MOST_INTERFACE_PERCENT = 120, /* at which the instruments fill the screen's width */
    LEAST_MOUSE_PERCENT = 10,
    MOST_MOUSE_PERCENT = 500,
    MOST_DEAD_ZONE_PERCENT = 60,
};

extern const char *const QUALITY_CHOICES[];
extern const char *const COLOUR_SET_NAMES[];

/* What ship_file_load takes: a path, a stock ship's name, or a code, which may be the longest. */
typedef struct {
    char text[SHIP_CODE_SIZE];
} ShipSource;

static inline ShipSource ship_source(const char *text)
{
    ShipSource source;
    snprintf(source.text, sizeof source.text, "%s", text);
    return source;
}

/* Of the list of matches. */
typedef enum {
    ORDER_BY_PLAYERS,
    ORDER_BY_PING,
    ORDER_BY_NAME,
    ORDER_BY_MODE,
} MatchOrder;

typedef enum {
    SHOW_ALL,
    SHOW_OPEN, /* with room, and no password */
    SHOW_OCCUPIED,
    SHOW_FAVOURITES,
} MatchFilter;

extern const char *const MATCH_ORDER_NAMES[];
extern const char *const MATCH_FILTER_NAMES[];

/* What a design is tried against, in duels and in a test flight. */
typedef struct {
    ShipSource opponent; /* empty for the all-rounder of the design's class */
    int skill;           /* a BotSkill */
    bool spars;          /* the opponent is in the test flight */
    bool targets;
} TrialSetup;

typedef struct {
    char name[NAME_SIZE];
    ShipSource ship;  /* empty for the all-rounder of each match's class */
    bool shares_ship; /* other pilots may look at it and save it */
    bool hints;
    IdSet known_keys; /* the ids of actions that need no hint */
    bool knows_of_school;
    IdSet passed_lessons;

    int quality;
    bool full_screen, vsync, shows_frame_rate;
    bool cockpit, shakes;
    uint32_t field_of_view; /* degrees, from top to bottom */
    uint32_t interface_percent;
    uint32_t shake_percent; /* counts only while `shakes` is on: see preferences_shake */
    uint32_t flash_percent; /* of the brightness of whatever flashes or blinks */
    int colours;            /* a ColourSet */
    uint32_t volume_percent;
    uint32_t music_percent; /* of the volume */

    Controls controls;
    MatchSetup match;
    TrialSetup trial;
    bool searches_lan;
    char recent[RECENT_SERVER_COUNT][ADDRESS_SIZE]; /* newest first; the unused are empty */
    char hub[ADDRESS_SIZE]; /* as typed; empty for the build's own, if it has one */
    int order;              /* a MatchOrder */
    int filter;             /* a MatchFilter */

    /* An address or an invite, and after a space the name that it had. Any may be empty. */
    char favourites[FAVOURITE_COUNT][FAVOURITE_SIZE];
} Preferences;

Preferences preferences_standard(void);

/* How much the camera shakes, from 0 to 1. */
static inline double preferences_shake(const Preferences *preferences)
{
    return preferences->shakes ? preferences->shake_percent / 100.0 : 0;
}

/* A missing file gives the standard ones. So does a broken one, with an error that names the file
 * and the line. */
bool preferences_load(Preferences *preferences, const FilePath *file, Error *error);

/* Writes only what differs from `before`, so that comments, and edits made meanwhile, stay. A
 * broken file is left alone. */
bool preferences_save(const Preferences *now, const Preferences *before, const FilePath *file,
                      Error *error);

/* As a whole file, with comments. */
void preferences_print(const Preferences *preferences, FILE *out);

/* An invite is kept with the name, as a favourite is. An address speaks for itself. */
void preferences_remember_server(Preferences *preferences, const char *address, const char *name);

/* Adds it, or removes it if it is one. False if there is no room. */
bool preferences_toggle_favourite(Preferences *preferences, const char *address, const char *name);

/* Splits a favourite or a recent one. Returns the name. */
const char *favourite_read(const char *favourite, char address[ADDRESS_SIZE]);

/* The hub in force; empty for none, and after an error. */
bool preferences_hub(const Preferences *preferences, char place[PLACE_SIZE], Error *error);
