/* What every screen works with, and what it can ask for next. */
#pragma once

#include "client/audio/audio.h"
#include "client/render/portraits.h"
#include "client/storage/exports.h"
#include "client/storage/hangar.h"
#include "client/storage/preferences.h"
#include "client/storage/record_book.h"
#include "client/ui/feed.h"
#include "protocol/identity/identity.h"
#include "protocol/messages/terms.h"
#include "shared/game/rules.h"

typedef struct {
    Input input;
    Ui ui;
    Stage stage;
    Portraits portraits;
    Audio audio;
    Quality quality;
    Vec2 pixels;
    double frame_s; /* since the last frame, but no more than a moment after a stall */

    FilePath data_folder;
    Hangar hangar;
    RecordBook records;
    Exports exports;
    Feed notices;
    Preferences preferences; /* but the controls in force are the input's */
    char password[1024];     /* of the server to join or host; never saved */
    Design ship; /* with no parts, the player has chosen none and flies each match's all-rounder */
    bool has_stand_in;
    Design stand_in;     /* flown in its place in one match that refuses it; likewise */
    FilePath built_on;   /* the builder's file; empty for none */
    ShipSource to_build; /* what it opens when it is next shown; likewise */
    Identity identity;
    Error identity_problem; /* why its key is for this run only; empty if it is kept */

    /* Set anew in each frame, for the window. */
    bool captures_pointer;
    bool in_settings;
    bool wants_picture;
    char title[256];
    char to_copy[SHIP_CODE_SIZE]; /* for the clipboard; empty for nothing */
    bool wants_paste;             /* as if Ctrl+V were pressed before the next frame */
} Shell;

typedef enum {
    ROUTE_STAY,
    ROUTE_BACK,
    ROUTE_FAILED, /* back, with a reason */
    ROUTE_PLAY_BOTS,
    ROUTE_HOST,
    ROUTE_JOIN,
    ROUTE_REPLAY,
    ROUTE_BUILDER,
    ROUTE_TEST_FLIGHT, /* from a rebuild: back to its match, in the new ship */
    ROUTE_REBUILD,     /* the builder, without leaving the match */
    ROUTE_RESTART,     /* a match against bots or a lesson, from its beginning */
    ROUTE_SCHOOL,
    ROUTE_NEXT_LESSON,
    ROUTE_QUIT,
} Route;

/* Starts the frame's picture from a camera whose size is the canvas's. */
static inline void shell_begin_stage(Shell *shell, const Camera *camera)
{
    stage_begin(&shell->stage,
                camera_create(camera->position, camera->orientation, camera_field_of_view(camera),
                              shell->pixels),
                shell->quality);
}

/* The one to bring to a match, or NULL for its all-rounder. */
static inline const Design *shell_ship(const Shell *shell)
{
    const Design *design = shell->has_stand_in ? &shell->stand_in : &shell->ship;
    return design->part_count > 0 ? design : NULL;
}

/* The source brings it back at the next start. */
static inline void shell_fly(Shell *shell, const Design *design, const FilePath *source)
{
    shell->ship = *design;
    shell->preferences.ship = ship_source(source->text);
}

static inline void shell_choose_ship(Shell *shell, const Berth *berth)
{
    shell_fly(shell, berth->kind == BERTH_ALL_ROUNDER ? &(Design){0} : &berth->design,
              &berth->source);
    shell->to_build = ship_source(berth->source.text);
    shell->has_stand_in = false;
}

static inline void shell_choose_stand_in(Shell *shell, const Berth *berth)
{
    shell->stand_in = berth->kind == BERTH_ALL_ROUNDER ? (Design){0} : berth->design;
    shell->has_stand_in = true;
}

/* Of the matches that this program runs. */
static inline MatchLimits shell_match_limits(const Shell *shell)
{
    return match_limits(&STANDARD_CATALOGUE, rules_standard().max_parts,
                        CLASS_LIMITS[shell->preferences.match.ship_class]);
}

/* Apart from a server's, so that neither's cap removes the other's. */
static inline FilePath shell_local_replays(const Shell *shell)
{
    return path_format("%s/replays/local", shell->data_folder.text);
}
