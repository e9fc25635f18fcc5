/* The ship builder. */
#pragma once

#include "client/builder/appraisal.h"
#include "client/builder/brush.h"
#include "client/builder/document.h"
#include "client/hud/round.h"
#include "client/screens/common/ship_picker.h"
#include "client/screens/common/showpiece.h"
#include "client/ui/feed.h"
#include "client/ui/text_field.h"
#include "client/view/orbit_camera.h"

#define BUILDER_TOOLBAR_HEIGHT 48.0
#define BUILDER_HOTBAR_ROOM 174.0 /* up from the bottom, with the hints over it */
#define BUILDER_REPORT_WIDTH 284.0

typedef enum {
    DIALOG_NONE,
    DIALOG_KEYS,
    DIALOG_OPEN,
    DIALOG_NAME,
    DIALOG_OVERWRITE,
    DIALOG_PROBLEM,
} BuilderDialog;

/* The match that the builder was opened from. Zeroed for none. */
typedef struct {
    bool open;
    MatchLimits limits;
    Summary state;
} Refit;

typedef struct {
    Refit refit;
    Document document;
    Brush brush;
    OrbitCamera orbit;       /* where the user has put the camera */
    OrbitCamera shown_orbit; /* eases toward it */
    Touch touch;
    bool sweeping; /* paint or a group is being dragged over parts */

    /* These follow from the design, as of this revision of it. */
    uint32_t analysed_revision;
    Appraisal appraisal;
    Showpiece showpiece;

    bool shows_forces, shows_plating;
    bool hovers_fire_groups; /* in the report */
    bool thrusters_fire;
    int chosen_push;   /* whose forces are shown */
    int hovered_push;  /* the same for a moment, or NO_PUSH */
    bool pointer_free; /* over no panel, as of the last frame */

    BuilderDialog dialog;
    ShipPicker picker;
    TextField name;
    SaveRequest save; /* the one that waits for consent */
    Error message;    /* of the dialog */
    Feed feed;
} BuilderScreen;

/* Opens a file or a stock ship. With NULL it goes on with
 * unsaved work, if there is any. Free it even after a failure. */
bool builder_screen_init(BuilderScreen *builder, const Shell *shell, const char *source,
                         Error *error);
void builder_screen_free(BuilderScreen *builder);

/* Turns to the ship that is flown in a match, unless that would lose work. */
void builder_screen_adopt(BuilderScreen *builder, const Ui *ui, const Design *design);

/* In each frame of a rebuild, since salvage moves the limits; and with a zeroed one after it. */
void builder_screen_follow_match(BuilderScreen *builder, const Refit *refit);

Route builder_screen_frame(BuilderScreen *builder, Shell *shell);

/* The parts of a frame that have files of their own. */
void builder_stage(BuilderScreen *builder, Shell *shell, const Camera *camera);
void builder_stage_plating(const BuilderScreen *builder, Stage *stage);
void builder_draw_marks(const BuilderScreen *builder, Ui *ui, const Camera *camera);
void builder_draw_plating_legend(const BuilderScreen *builder, Ui *ui);
void builder_draw_report(BuilderScreen *builder, Ui *ui);
void builder_draw_hotbar(BuilderScreen *builder, Ui *ui);
void builder_draw_dialog(BuilderScreen *builder, Shell *shell);

/* A dot on a blocked part, and its line as far as a cross on what is in the way. */
void builder_draw_blockage(Canvas *canvas, Vec2 from, Vec2 to);

/* A fire group's number, from 1, on a square of its colour. */
void builder_draw_fire_badge(Canvas *canvas, Vec2 at, double size, unsigned group);

/* Returns the action of the button that was clicked, or ACTION_COUNT. */
Action builder_draw_toolbar(const BuilderScreen *builder, Ui *ui);

/* ACTION_SAVE, ACTION_RENAME, ACTION_OPEN or ACTION_NEW. */
void builder_start_file_action(BuilderScreen *builder, Shell *shell, Action action);

/* Points the camera at the whole design. */
void builder_frame_design(BuilderScreen *builder);
